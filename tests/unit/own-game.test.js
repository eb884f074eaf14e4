import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveGame, StoneGameError } from "../../dist/lib/games.js";
import { coinRow, flipGame, kayles, nim, subtraction, wythoff } from "../support/rules.js";

const upTo = (last, first = 0) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const wins = async (rule, position) => (await solveGame(rule, position)).firstPlayerWins;
const golden = (1 + Math.sqrt(5)) / 2;

describe("published theory", () => {
  test("Wythoff (1907): the losses are (⌊kφ⌋, ⌊kφ²⌋)", async () => {
    for (const a of upTo(13))
      for (const b of upTo(21, a))
        expect(await wins(wythoff, [a, b]), `${a} ${b}`).toBe(a !== Math.floor((b - a) * golden));
    expect(await solveGame(wythoff, [3, 5])).toEqual({
      firstPlayerWins: false,
      outcome: "loss",
      value: 0,
      nimValue: 0,
      bestMoves: [],
      positions: 24,
    });
  });

  test("Bouton (1901): Nim is lost when the piles' XOR is 0, and misère differs only for piles of 1", async () => {
    const piles = fc.array(fc.nat(4), { minLength: 1, maxLength: 6 });
    const property = fc.asyncProperty(piles, async (position) => {
      const normal = position.reduce((a, b) => a ^ b) !== 0;
      expect(await wins(nim, position)).toBe(normal);
      const misere = position.every((pile) => pile < 2) ? !normal : normal;
      expect(await wins({ ...nim, scoring: "last-move-loses" }, position)).toBe(misere);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("Cole and Davie (1969): Euclid's game is won when the ratio is 1 or above φ", async () => {
    const euclid = {
      start: [7, 25],
      moves: ([a, b]) =>
        a === 0
          ? []
          : upTo(Math.floor(b / a), 1).map((k) => ({ to: [a, b - k * a].sort((x, y) => x - y) })),
    };
    for (const a of [1, 5, 21, 34, 610])
      for (const b of [a, a + 1, Math.floor(a * golden), Math.ceil(a * golden), 3 * a + 2])
        expect(await wins(euclid, [a, b]), `${a} ${b}`).toBe(a === b || b / a > golden);
  });

  test("Gale (1974): Chomp on two rows is lost when the top one is longer by 1", async () => {
    const chomp = {
      start: [4, 4],
      scoring: "last-move-loses",
      moves: (rows) =>
        rows.flatMap((length, row) =>
          upTo(length - 1).map((column) => ({
            to: rows.map((n, at) => (at < row ? n : Math.min(n, column))),
          })),
        ),
    };
    for (const top of upTo(8, 1))
      for (const bottom of upTo(top))
        expect(await wins(chomp, [top, bottom])).toBe(top !== bottom + 1);
  });

  test("LeetCode 486's example leads by 222", async () => {
    expect(await solveGame(coinRow([1, 5, 233, 7]))).toMatchObject({
      firstPlayerWins: true,
      value: 222,
      bestMoves: [{ to: [1, 3], gain: 1 }],
    });
  });
});

test("random graphs give what minimax gives, with the rule's own moves in its order", async () => {
  const edge = fc.record({
    skip: fc.nat(3),
    gain: fc.constantFrom(-3, -1, 0, 0, 1, 2, 0.25, 2 ** 30 + 1),
  });
  const graphs = fc.array(fc.array(edge, { maxLength: 4 }), { minLength: 1, maxLength: 9 });
  const scorings = fc.constantFrom("last-move-wins", "last-move-loses", "lead");
  // Small, large, negative and uneven positions are all told apart.
  const spellings = fc.constantFrom(
    (n) => [n],
    (n) => [n, -n, 2 ** 50 + n],
    (n) => [n, ...Array(n % 6).fill(0)],
  );
  const property = fc.asyncProperty(graphs, scorings, spellings, async (graph, scoring, spell) => {
    const lists = graph.map((edges, n) =>
      edges.map(({ skip, gain }) => ({ to: spell(n + 1 + skip), gain })),
    );
    const moves = ([n]) => lists[n] ?? [];
    const seen = new Set();
    const worth = ({ to, gain }) => (scoring === "lead" ? gain : 1) - minimax(to);
    function minimax(position) {
      seen.add(position[0]);
      const all = moves(position).map(worth);
      return all.length > 0 ? Math.max(...all) : Number(scoring === "last-move-loses");
    }
    const value = minimax([0]);
    const best =
      scoring === "lead" || value ? lists[0].filter((move) => worth(move) === value) : [];
    const result = await solveGame({ start: spell(0), scoring, moves });
    expect(result).toMatchObject({
      firstPlayerWins: value > 0,
      value,
      bestMoves: best,
      positions: seen.size,
    });
    result.bestMoves.forEach((move, at) => expect(move).toBe(best[at]));
  });
  await fc.assert(property, { seed: 24, numRuns: 300 });
});

test("a rule may change the position that it is given, and reuse the one that it gives", async () => {
  const to = [0];
  function* moves(position) {
    for (let taken = 0; taken < 3 && position[0] > 0; taken++) {
      to[0] = --position[0];
      yield { to };
    }
  }
  expect(await solveGame({ start: [8], moves })).toMatchObject({ value: 0, positions: 9 });
  const results = [];
  for (const n of [9, 10, 11, 2]) results.push(await solveGame({ start: [n], moves }));
  expect(results.map(({ bestMoves }) => bestMoves)).toEqual([8, 8, 8, 0].map((n) => [{ to: [n] }]));
});

test("the list that a generator returns counts among its moves", async () => {
  const rule = {
    start: [4],
    *moves([n]) {
      if (n > 0) yield { to: [n - 1] };
      return n > 1 ? [{ to: [n - 2] }] : [];
    },
  };
  expect(await solveGame(rule, [5])).toMatchObject({ nimValue: 2, bestMoves: [{ to: [3] }] });
});

const giving = (moves, more) => ({
  start: [2, 1],
  moves: ([a]) => (a === 2 ? [{ to: [1, 1], gain: 0 }] : moves()),
  ...more,
});

test.each([
  [giving(() => undefined), "At [1, 1] the rule returned nothing"],
  [giving(() => "none"), 'At [1, 1] the rule returned "none"'],
  [giving(async () => []), "At [1, 1] the rule returned Promise"],
  [
    giving(() => [[0, 1]]),
    'At [1, 1] the rule gave the move [0, 1]. A move looks like {"to": [3]}',
  ],
  [giving(() => [null]), "the move null"],
  [giving(() => [{ to: 0 }]), "the move {to: 0}"],
  [giving(() => [{ to: "0" }]), 'the move {to: "0"}'],
  [giving(() => [{ to: [0.5, NaN] }]), "the move {to: [0.5, NaN]}"],
  [giving(() => [{ to: ["0"] }]), 'the move {to: ["0"]}'],
  [giving(() => [{ to: Array(2) }]), "[undefined, undefined]"],
  [giving(() => [{ to: upTo(64) }]), "up to 64 whole numbers"],
  [{ start: "a", moves: () => [{ to: "a".repeat(65) }] }, "a text of up to 64 characters"],
  [{ start: "a", moves: () => [{ to: [1] }] }, 'looks like {"to": "ab"}'],
  [giving(() => [{ parts: [1, 2] }]), "Its parts must be a list of positions"],
  [giving(() => [{ parts: 1 }]), "Its parts must be a list of positions"],
  [{ ...kayles, scoring: "last-move-loses" }, "needs the scoring last-move-wins"],
  [{ ...kayles, scoring: "lead" }, "needs the scoring last-move-wins"],
  [{ ...kayles, result: ([n]) => n === 3 && "win" }, "result also ends this game"],
  [
    { start: [1], repetition: "draw", moves: ([n]) => [{ parts: [[n], [n]] }] },
    "needs a game that ends",
  ],
  [{ ...nim, result: () => true }, "result returned true"],
  [{ ...nim, result: "win" }, "must be functions"],
  [{ ...nim, repetition: "loss" }, 'must be draw, or be left out, and not "loss"'],
  [{ ...coinRow([1]), repetition: "draw" }, "no result and no repetition"],
  [giving(() => [{ to: [0], label: {} }]), "Its label must be text"],
  [giving(() => [{ to: [0], points: 1 }], { scoring: "lead" }), "Its gain must be a number"],
  [
    { start: [3], moves: (n) => n.toFixed() },
    "At [3], which it is given as one list, the rule failed",
  ],
  [giving(() => null.length), "At [1, 1] the rule failed: TypeError"],
  [
    giving(function deep() {
      return [...deep()];
    }),
    "At [1, 1] the rule failed: RangeError",
  ],
  [giving(() => [{ to: [1, 1] }]), "back to [1, 1], so the game may never end: [1, 1] → [1, 1]."],
  [{ start: [0], moves: ([n]) => [{ to: [(n % 3) + 1] }] }, "[1] → [2] → [3] → [1]."],
  [{ start: [0], moves: ([n]) => [{ to: [(n + 1) % 1000] }] }, "[8] → … → [999] → [0]."],
  [{ ...nim, scoring: "misere" }, 'and not "misere"'],
  [{ ...nim, start: 5 }, "start must be a list"],
  [{ ...nim, name: 5 }, "must be text"],
  [{ start: [1] }, "a function called moves"],
  [null, "a function called moves"],
])("faulty rule %# is refused by name", async (rule, message) => {
  const error = await solveGame(rule).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoneGameError);
  expect(error).toMatchObject({ code: "invalid-game", message: expect.stringContaining(message) });
});

test.each([[[]], [[1.5, 2]], ["3 5"], [{ signal: null }], [[5]], [[5, 7, 9]]])(
  "%j is no position of Wythoff's game",
  async (position) => {
    await expect(solveGame(wythoff, position)).rejects.toMatchObject({ code: "invalid-pile" });
  },
);

describe("a position's length", () => {
  const rows = {
    start: [5],
    *moves(all) {
      for (const [at, row] of all.entries())
        for (const { parts } of kayles.moves([row]))
          yield {
            to: all
              .toSpliced(at, 1, ...parts.flat())
              .filter(Boolean)
              .sort(),
          };
    },
  };
  const pair = {
    start: [5, 7],
    *moves([a, b]) {
      for (let k = 1; k <= Math.min(a, b); k++) yield { to: [a - k, b - k] };
    },
  };
  const indexed = { ...pair, moves: (position) => pair.moves([position[0], position[1]]) };

  test("is free for a rule that takes any", async () => {
    expect(await solveGame(rows, [1, 4])).toMatchObject({ outcome: "loss" });
    expect(await wins(rows, [])).toBe(false);
    expect(await wins(nim, Array(64).fill(0).with(63, 2))).toBe(true);
    const cloning = { ...nim, moves: (piles) => nim.moves(structuredClone(piles)) };
    expect(await wins(cloning, [2, 2])).toBe(false);
  });

  test.each([[[25]], [[0, 0, 4]], [[3, 3, 3]]])(
    "of %j is refused for two numbers",
    async (given) => {
      for (const rule of [pair, indexed])
        await expect(solveGame(rule, given)).rejects.toMatchObject({
          code: "invalid-pile",
          message: expect.stringContaining("does not fit this game"),
        });
    },
  );

  test("is refused where the moves drop a number that they never read", async () => {
    const moves = ([n]) => (n ? [{ to: [n - 1] }] : []);
    await expect(solveGame({ start: [5, 7], moves })).rejects.toThrow(
      "reads only 1 of the numbers",
    );
  });

  test("is not blamed for a game that is too large", async () => {
    await expect(solveGame(nim, [600, 600])).rejects.toMatchObject({ code: "too-large" });
  });

  test("counts a text's characters", async () => {
    expect(await wins(flipGame, `${"🎲".repeat(62)}++`)).toBe(true);
    for (const given of ["-".repeat(65), [1]])
      await expect(solveGame(flipGame, given)).rejects.toMatchObject({ code: "invalid-pile" });
  });
});

describe("rounding", () => {
  test("0.1 and 0.2 tie with 0.3", async () => {
    expect(await solveGame(coinRow([0.1, 0.3, 0.2]))).toMatchObject({
      firstPlayerWins: false,
      outcome: "draw",
      value: 0,
      bestMoves: [{ gain: 0.1 }, { gain: 0.2 }],
    });
    expect((await solveGame(coinRow([0.3, 0.2]))).value).toBe(0.1);
  });

  test("a game in fractions has the winner and the best moves of the same game in whole numbers", async () => {
    const rows = fc.array(fc.integer({ min: -4, max: 9 }), { minLength: 1, maxLength: 12 });
    const property = fc.asyncProperty(
      rows,
      fc.constantFrom(10, 3, 7e3, 1e18),
      async (coins, unit) => {
        const whole = await solveGame(coinRow(coins));
        const scaled = await solveGame(coinRow(coins.map((coin) => coin / unit)));
        expect(scaled.outcome).toBe(whole.outcome);
        expect(scaled.bestMoves.map(({ to }) => to)).toEqual(whole.bestMoves.map(({ to }) => to));
        if (unit === 10) expect(scaled.value).toBe(whole.value / unit);
      },
    );
    await fc.assert(property, { seed: 37, numRuns: 150 });
  });

  test("large whole numbers stay exact, and a total that overflows is an error", async () => {
    expect((await solveGame(coinRow([2 ** 52, 2 ** 52 + 1]))).value).toBe(1);
    await expect(solveGame(coinRow([1e308, -1e308]))).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringContaining("At [0, 1] the gains add up"),
    });
  });
});

test("the limits are exact", async () => {
  const tooLarge = (limit) => ({ code: "too-large", values: { limit } });
  expect(await solveGame(subtraction(250_000, 1))).toMatchObject({ positions: 250_000, value: 1 });
  await expect(solveGame(subtraction(250_001, 1))).rejects.toMatchObject(tooLarge(250_000));
  const withMoves = (extra) => ({
    start: [1000],
    moves: ([n]) => Array(n === 0 ? 0 : n === 1 ? 10_000 + extra : 10_000).fill({ to: [n - 1] }),
  });
  expect(await solveGame(withMoves(0))).toMatchObject({ positions: 1001, value: 0 });
  await expect(solveGame(withMoves(1))).rejects.toMatchObject(tooLarge(10_000_000));
  const parts = Array(1_000_000).fill([0]);
  const split = {
    start: [1],
    moves: ([n]) => (n ? [...Array(10).fill({ parts }), { to: [0] }] : []),
  };
  await expect(solveGame(split)).rejects.toMatchObject(tooLarge(10_000_000));
});

test("progress rises to 1, and a cancelled solve stops calling the rule", async () => {
  const shares = [];
  await solveGame(wythoff, [70, 70], { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.indexOf(1)).toBe(shares.length - 1);
  expect(shares.length).toBeGreaterThan(2);

  const controller = new AbortController();
  let calls = 0;
  const counted = { ...wythoff, moves: (position) => (calls++, wythoff.moves(position)) };
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(solveGame(counted, [150, 150], options)).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(calls).toBeLessThan(151 * 151);
  expect(await wins(wythoff, [1, 2])).toBe(false);
});
