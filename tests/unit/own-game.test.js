import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveGame, StoneGameError } from "../../dist/lib/games.js";
import { nim, subtraction, wythoff } from "../support/rules.js";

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
      value: 0,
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
    const coins = [1, 5, 233, 7];
    const moves = ([i, j]) =>
      i > j
        ? []
        : [
            { to: [i + 1, j], gain: coins[i] },
            { to: [i, j - 1], gain: coins[j] },
          ];
    expect(await solveGame({ start: [0, 3], scoring: "lead", moves })).toMatchObject({
      firstPlayerWins: true,
      value: 222,
      bestMoves: [{ to: [1, 3], gain: 1 }],
    });
  });
});

test("random graphs give what minimax gives, with the rule's own moves in its order", async () => {
  const edge = fc.record({
    skip: fc.nat(3),
    gain: fc.constantFrom(-3, -1, 0, 0, 1, 2, 0.1, 2 ** 40 + 1),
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
    expect(result).toEqual({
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
  [giving(() => [{ to: [] }]), "the move {to: []}"],
  [giving(() => [{ to: [0.5, NaN] }]), "the move {to: [0.5, NaN]}"],
  [giving(() => [{ to: ["0"] }]), 'the move {to: ["0"]}'],
  [giving(() => [{ to: Array(2) }]), "[undefined, undefined]"],
  [giving(() => [{ to: upTo(6) }]), "one to six"],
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
