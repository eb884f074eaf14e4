import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { describeAssumption, describeReading } from "../../web/check/output/describe.js";
import { readOutput } from "../../web/check/output/read-output.js";

/** Piles 0 to 7. */
const table = [false, true, false, true, true, false, true, false];
const from = (first, values = table.slice(first)) =>
  values.map((wins, at) => ({ pile: first + at, wins }));
const lines = (write) =>
  from(1)
    .map(({ pile, wins }) => write(pile, wins))
    .join("\n");
const each = (yes, no, between = "\n") => table.map((wins) => (wins ? yes : no)).join(between);
const answersOf = async (paste) =>
  (await readOutput(paste)).meanings?.map(({ answers }) => answers);

describe("a bare list may start at pile 0 or 1", () => {
  test.each([
    `[${each("True", "False", ", ")}]`,
    `[${each("True", "False", ", ")}, ...]`,
    `table = [${each("True", "False", ", ")},]`,
    `Output: [${each("true", "false", ",")}]\r\n`,
    `array([${each("True", "False", ",\n  ")}], dtype=bool)`,
    `[${each("np.True_", "np.False_", ", ")}]`,
    `[${each("np.int64(1)", "np.int64(0)", ", ")}]`,
    `[\n  ${each("true", "false", ", ")},\n  ... 54 more items\n]`,
    `Uint8Array(8) [\n  ${each(1, 0, ", ")}\n]`,
    `(8) [${each("true", "false", ", ")}]`,
    `[${each("1.", "0.", " ")}]`,
    each("1.0", "0.0", ";"),
    each(1, 0, " "),
    each(1, 0, ""),
    "0101 1010",
    each("T", "F", ""),
    each("T", "F", "/"),
    each("W", "L", " "),
    each("w", "l", ""),
    each("Y", "N"),
    each("y", "n", " "),
    each("Y", "N", ""),
    each("A", "B", ""),
    each("1.000000e+00", "0.000000e+00"),
    `bytearray(b'${each("\\x01", "\\x00", "")}')`,
    each("First", "Second"),
    each("A", "B"),
    each("Alice wins, Bob loses", "Bob wins, Alice loses"),
    `0 = loss, 1 = win\n${each(1, 0, " ")}`,
    `1 = losing\n${each(0, 1, " ")}`,
    `First 8 results:\n${each(1, 0, " ")}`,
    `f = [${each("True", "False", ", ")}]`,
    each("Alice", "Bob", " "),
    each("Alice wins", "Bob wins"),
    each("Alice wins", "Bob wins", ", "),
    each("Alice wins the game!", "Alice does not win the game."),
    each("Player 1 wins", "Player 2 wins"),
    each("Winner: Alice", "Winner: Bob"),
    each("Alice wins: True", "Alice wins: False"),
    each("Bob wins? 0", "Bob wins? 1"),
    each("True (Alice wins)", "False (Bob wins)"),
    each("True", "None"),
    each("\x1b[33mtrue\x1b[39m", "\x1b[33mfalse\x1b[39m"),
    `is_losing = [${each("False", "True", ", ")}]`,
    `Table for n up to 7: ${each("T", "F", " ")}`,
    `dp\t${each("TRUE", "FALSE", "\t")}`,
    `\ufeffAlice wins?\r\n${each("TRUE", "FALSE", "\r\n")}\r\n`,
    `wins\n${each(1, 0)}`,
    `losing\n${each(0, 1)}`,
    `Results for 1 to 60\n\n${each("'W'", "'L'", ",")}`,
    `Win/Loss\n${each("W", "L")}`,
    `Winner\n${each("Alice", "Bob")}`,
    `Alice wins\n${each("yes", "no")}`,
    `$ python3 game.py\n${each("True", "False")}\nTook 0.02 s`,
    `\`\`\`text\n${each("True", "False")}\n\`\`\``,
  ])("%j", async (paste) => {
    expect(await answersOf(paste)).toEqual([from(0, table), from(1, table)]);
  });
});

describe("piles with their answers", () => {
  const winner = (wins) => (wins ? "Alice" : "Bob");
  test.each([
    lines((n, wins) => `${n} ${wins}`),
    lines((n, wins) => `${n}. ${wins}`),
    lines((n, wins) => `${n} -> ${+wins}`),
    lines((n, wins) => `${wins},${n}`),
    lines((n, wins) => `dp[${n}] = ${wins}`),
    lines((n, wins) => `N = ${n}: ${wins ? "Y" : "N"}`),
    lines((n, wins) => `n = ${n}\n${wins}`),
    lines((n, wins) => `Input: n = ${n}\nOutput: ${wins}`),
    lines((n, wins) => `winnerSquareGame(${n}) = ${+wins}`),
    lines((n, wins) => `isLosing(${n}) = ${!wins}`),
    lines((n, wins) => `${n}: Alice ${wins ? "wins" : "loses"}`),
    lines((n, wins) => `${winner(wins)} wins with ${n} stones`),
    lines((n, wins) => `Can Alice win with ${n} stones? ${wins}`),
    lines((n, wins) => `${n} is a win for ${winner(wins)}`),
    lines((n, wins) => `Pile ${n} is a ${wins ? "winning" : "losing"} position`),
    lines((n, wins) => `${n} ${wins} ${winner(wins)}`),
    lines((n, wins) => `${n} ${wins ? "win" : "lose"} ${winner(wins)}`),
    lines((n, wins) => `${n}: ${winner(wins)} wins${wins ? " (take 1)" : ""}`),
    lines((n, wins) => `Test ${n + 10}: n = ${n} -> ${wins} in 0.01 ms`),
    lines((n, wins) => `n=${n}: ${wins ? "W" : "L"},`).replaceAll("\n", " "),
    `{${lines((n, wins) => `${n}: ${wins},`).replaceAll("\n", " ")}}`,
    `Map(7) {\n${lines((n, wins) => `${n} => ${wins},`)}\n}`,
    `n,wins\r\n${lines((n, wins) => `${n},${wins},\r`)}`,
    `N,Wins\n${lines((n, wins) => `${n},${wins ? "Y" : "N"}`)}`,
    `pile;losing\n${lines((n, wins) => `${n};${+!wins}`)}`,
    `n wins take\n${lines((n, wins) => `${n} ${wins} ${wins ? 1 : "None"}`)}`,
    `n dp calls\n${lines((n, wins) => `${n} ${+wins} ${(n * 5) % 7}`)}`,
    `n,winning,losing\n${lines((n, wins) => `${n},${wins},${!wins}`)}`,
    `| n | result |\n|---|---|\n${lines((n, wins) => `| ${n} | ${wins} |`)}`,
    `┌───┬───┐\n${lines((n, wins) => `│ ${n} │ ${wins} │`)}\n└───┴───┘`,
    `${lines((n, wins) => `${n} ${wins}`)}\n\n=== Code Execution Successful ===`,
    `${lines((n, wins) => `${n} ${wins}`)}\nAlice wins 4 of 7 games`,
    "n\t1\t2\t3\t4\t5\t6\t7\nresult\tT\tF\tT\tT\tF\tT\tF",
    lines((n, wins) => `f(${n}) = ${wins}`),
    lines((n, wins) => `${n}:${+wins}`),
    `n,loser\n${lines((n, wins) => `${n},${winner(!wins)}`)}`,
    `${lines((n, wins) => `${n} ${wins}`)}\n4 wins, 3 losses`,
    "W: 1 3 4 6\nL: 2 5 7",
    "Winning: 1 3 4 6\nLosing: 2 5 7",
    "Alice wins at:\n1 3 4 6\nBob wins at:\n2 5 7",
  ])("%j", async (paste) => {
    expect(await answersOf(paste)).toEqual([from(1)]);
  });

  test("a pile may have a comma in it", async () => {
    expect(await answersOf("7: False\n12,345: True")).toEqual([
      [...from(7), { pile: 12_345, wins: true }],
    ]);
  });

  test("one pile is not a list of piles", async () => {
    expect(await answersOf("Bob wins with 7 stones")).toEqual([from(7)]);
  });

  test("columns that disagree are asked about", async () => {
    const paste = "n mine theirs\n1 True True\n2 True False";
    expect(await answersOf(paste)).toEqual([from(1, [true, true]), from(1, [true, false])]);
  });
});

describe("a list of piles", () => {
  test.each([
    "Losing piles: 0, 2, 5, 7,",
    "Losing: [0, 2, 5, 7]",
    "losing_pile\n0\n2\n5\n7\n",
    "Non-winning piles\n0 2 5 7",
    "Bob wins at:\n0 2 5 7",
    "Alice can't win: 0 2 5 7",
    "lost = {0, 7, 2, 5}",
    "Losing positions up to 9: [0, 2, 5, 7]\nCount: 4",
  ])("that lose: %j", async (paste) => {
    expect(await answersOf(paste)).toEqual([from(0)]);
  });

  test.each(["Winning piles: 1 3 4 6", "winners = [1, 3, 4, 6]", "Bob loses at\n1 3 4 6"])(
    "that win: %j",
    async (paste) => {
      expect(await answersOf(paste)).toEqual([from(1).slice(0, 6)]);
    },
  );

  test.each(["0 2 5 7", "[0, 2, 5, 7]", "Winning or losing?\n0 2 5 7"])(
    "left open: %j",
    async (paste) => {
      const { meanings } = await readOutput(paste);
      expect(meanings[0].answers).toEqual(from(0));
      expect(meanings.map(({ assuming }) => describeAssumption(assuming))).toEqual([
        "They are the losing piles.",
        "They are the winning piles.",
      ]);
    },
  );
});

test.each([
  ["my table\nT F", "Skipped line 1, “my table”."],
  ["1 True\n2 False\nExit code 0", "Skipped line 3, “Exit code 0”."],
  ["1 True 17\n2 False 4", "Passed over: 17, 4."],
  ["n,losing\n1,False\n2,True", "true means that the pile loses"],
  ["True\nNone", "“None” was read as false"],
  ["True, Flase, True\nFalse", "“Flase” on line 1 is not an answer"],
  ["True, Flase", "“Flase” on line 1"],
  ["True\nFlase\nTrue", "“Flase” on line 2"],
  ["[False, True, ..., True]", "“...” on line 1"],
  ["0 1 0 2 1", "“2” on line 1 is not an answer"],
  ["0 2 7 5", "“5” on line 1 is out of order"],
  ["0 1 -1", "“-1”"],
  ["True,,False", "“False” on line 1 comes after an empty entry"],
  ["1 True 2 False 3", "Pile 3 on line 1 has no answer"],
  ["1 True\n2\n3 True", "Pile 2 on line 2 has no answer"],
  ["True False 7", "“7” on line 1 does not fit"],
  ["7;False\n12 345;True", "on line 2 does not fit"],
  ["7;False\n1.000;True", "on line 2 does not fit"],
  ["200000 True", "Only piles up to 100,000"],
  ["[]", "no answers"],
  ["hello there", "no answers"],
])("%j is explained", async (paste, says) => {
  expect(describeReading(await readOutput(paste))).toContain(says);
});

test("a paste is checked up to pile 100,000, and refused above 5 MB", async () => {
  const { meanings, notes } = await readOutput("01".repeat(2_000_000));
  expect([meanings[0].answers.length, notes.cut]).toEqual([100_001, true]);
  expect((await readOutput("0".repeat(5_000_001))).fault).toBe("too-large");
  expect((await readOutput("é".repeat(3_000_000))).fault).toBe("too-large");
});

test.each([" ", "\n", ",", "a", "1.", "(1", "..."])(
  "a long run of %j, with no answer in it, is refused",
  async (unit) => {
    const { form } = await readOutput(`x${unit.repeat(50_000 / unit.length)}x`);
    expect(form).toBe("unreadable");
  },
);

test("any jumble is read or refused, and can be described", async () => {
  const word = fc.constantFrom(
    ..."0 1 2 17 True N Y Bob wins not x Input Expected : , { \n".split(" "),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(word),
      async (words) => describeReading(await readOutput(words.join(" "))) !== "",
    ),
    { numRuns: 2000 },
  );
});

test("a pile that a spreadsheet wrote with an exponent is read", async () => {
  expect((await answersOf("1,TRUE\n2,FALSE\n1E+03,TRUE"))[0].at(-1)).toEqual({
    pile: 1000,
    wins: true,
  });
});
