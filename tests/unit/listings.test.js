// Runs every listing that the code panel can show, as the reader would copy it, against the engine.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import create from "../../.build/wasm/lessons.js";
import { losingPiles } from "../../dist/lib/solver.js";
import { wasmDir } from "../../tools/paths.js";
import { which } from "../../tools/shell.js";
import { Engine } from "../../web/engine/engine.js";
import { range } from "../../web/model/numbers.js";
import { readOutput } from "../../web/check/output/read-output.js";
import { settingTable } from "../../web/model/setting-table.js";
import { fixListing } from "../../web/views/mistakes/fix.js";
import printJavaScript from "../../web/games/stone-game-iv/listings/classic/print.js?raw";
import printPython from "../../web/games/stone-game-iv/listings/classic/print.py?raw";
import { listingFor } from "../../web/games/stone-game-iv/listings/listings.js";
import { languages } from "../support/listings.js";

const without = (dropped) => (lines) =>
  lines
    .filter(({ tag }) => tag !== dropped)
    .map(({ code }) => `${code}\n`)
    .join("");
const [copied, unfixed] = [without("removed"), without("added")];

const ruleSets = [
  ...[
    "squares",
    "squares,2",
    "1-3",
    "4,7-8",
    "cubes",
    "triangular",
    "primes",
    "fibonacci",
    "factorials",
    "powers-of-2",
    "cubes,primes,10",
  ].map((moves) => ({ moves, misere: false })),
  ...["squares", "primes", "4,7-8"].map((moves) => ({ moves, misere: true })),
];

/** What a listing needs to know of a game. */
function factsOf(rules) {
  const items = rules.moves.split(",");
  const spans = items.filter((item) => /^\d/.test(item)).map((item) => item.split("-").map(Number));
  return {
    rules,
    classic: rules.moves === "squares" && !rules.misere,
    families: items.filter((item) => /^\D/.test(item)),
    listed: spans.flatMap(([first, last = first]) => range(first, last)),
  };
}

const bugs = settingTable.mistake.choices;
const classicListing = (algorithm) => listingFor(algorithm, factsOf(ruleSets[0]));
const cases = [];

beforeAll(async () => {
  const bits = (piles, wins) => piles.map((n) => Number(wins(n))).join("");
  for (const rules of ruleSets) {
    const { classic } = factsOf(rules);
    const losing = new Set(await losingPiles(100_000, rules));
    for (const algorithm of settingTable.algorithm.choices) {
      const piles = [
        ...range(0, algorithm === "recursion" ? 18 : 130),
        ...(classic && algorithm === "table" ? [99_919, 100_000] : []),
      ];
      cases.push({
        name: `${algorithm} ${JSON.stringify(rules)}`,
        sourceIn: (language) => copied(listingFor(algorithm, factsOf(rules))[language]),
        method: classic
          ? "winnerSquareGame"
          : rules.moves === "1-3" && !rules.misere
            ? "canWinNim"
            : "firstPlayerWins",
        piles,
        expected: bits(piles, (n) => !losing.has(n)),
      });
    }
  }
  const { module } = await Engine.start(
    create,
    await WebAssembly.compile(readFileSync(join(wasmDir, "lessons.wasm"))),
  );
  const classicLosing = new Set(await losingPiles(30));
  // These two are undefined in C++, and have tests of their own.
  for (const bug of bugs.filter((name) => name !== "short-table" && name !== "missing-return")) {
    const slowButRight = bug === "no-memo" || bug === "deep-memo";
    const piles = range(1, slowButRight ? 18 : 170);
    cases.push({
      name: bug,
      sourceIn: (language) => unfixed(fixListing(bug)[language]),
      method: "winnerSquareGame",
      piles,
      expected: bits(piles, (n) =>
        slowButRight ? !classicLosing.has(n) : module.faultyTable(bug, n)[n],
      ),
    });
  }
});

describe.each(Object.entries(languages))("%s", (language, { needs, execute, join: program }) => {
  const runnable = test.skipIf(!which(needs));

  runnable(
    "correct listings agree with the engine, and faulty ones with the faulty solvers",
    () => {
      const lines = execute(
        program(cases.map((one) => ({ ...one, source: one.sourceIn(language) }))),
      )
        .trim()
        .split("\n");
      expect(cases.map(({ name }, index) => [name, lines[index]])).toEqual(
        cases.map(({ name, expected }) => [name, expected]),
      );
    },
  );

  test("Copy gives a right listing for every bug", () => {
    const right = ["table", "memo"].map((name) => copied(classicListing(name)[language]));
    for (const bug of bugs) expect(right, bug).toContain(copied(fixListing(bug)[language]));
    expect(copied(fixListing("deep-memo")[language])).toBe(right[0]);
  });
});

describe.each([
  ["python", printPython, "None"],
  ["javascript", printJavaScript, "undefined"],
])("the lines that print answers in %s", (language, print, nothing) => {
  const { needs, execute } = languages[language];
  const runnable = test.skipIf(!which(needs));

  runnable("give a paste that the check view reads", async () => {
    const losing = await losingPiles(60);
    const { meanings } = await readOutput(
      execute(copied(classicListing("table")[language]) + print),
    );
    expect(meanings).toMatchObject([
      { answers: range(1, 60).map((pile) => ({ pile, wins: !losing.includes(pile) })) },
    ]);
  });

  runnable("show a missing return", () => {
    const printed = execute(unfixed(fixListing("missing-return")[language]) + print);
    expect(printed.split("\n")[1]).toBe(`2 ${nothing}`);
  });
});

test.skipIf(!which("javac"))("Java refuses the missing return, as the view says", () => {
  const source = unfixed(fixListing("missing-return").java);
  expect(() => languages.java.execute(source)).toThrow("missing return statement");
});

test("every language has the lines that the panel highlights, and no tag shows", () => {
  const tags = {
    table: ["init", "loop", "try", "flip"],
    recursion: ["try", "loss", "return"],
    memo: ["hit"],
  };
  for (const [algorithm, needed] of Object.entries(tags)) {
    for (const lines of ruleSets.flatMap((rules) =>
      Object.values(listingFor(algorithm, factsOf(rules))),
    )) {
      expect(lines.filter(({ code }) => code.trim()).map(({ tag }) => tag)).toEqual(
        expect.arrayContaining(needed),
      );
      expect(copied(lines)).not.toContain("@");
    }
  }
});

test.skipIf(!which("python3"))("the table of size n fails as the view says", () => {
  const source = `${unfixed(fixListing("short-table").python)}\ntry: Solution().winnerSquareGame(1)\nexcept IndexError: print("index error")`;
  expect(languages.python.execute(source)).toBe("index error\n");
});
