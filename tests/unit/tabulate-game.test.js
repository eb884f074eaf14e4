// Tables, sums, texts, endings and cycles, against published results and a plain search.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solveGame, tabulateGame } from "../../dist/lib/games.js";
import {
  catAndMouse,
  flipGame,
  kayles,
  subtraction,
  ticTacToe,
  wythoff,
} from "../support/rules.js";

const upTo = (last) => Array.from({ length: last + 1 }, (_, n) => n);
const heaps = (last) => upTo(last).map((n) => [n]);
const digits = (text) => Array.from(text, Number);

describe("published results", () => {
  test("Kayles has the nim-values of OEIS A002186, with period 12 from 71", async () => {
    const table = await tabulateGame(kayles, heaps(200));
    const rows = "012314321426 412714321467 412854721867 412314721827 412814721427 412814721867";
    const published = digits(rows.replaceAll(" ", "") + "412814721827".repeat(11)).slice(0, 201);
    expect(table).toEqual({
      nimValues: published,
      outcomes: published.map((value) => (value ? "win" : "loss")),
      values: published.map((value) => (value ? 1 : 0)),
      period: { length: 12, from: 71 },
    });
    // The period must cover half of the list.
    expect((await tabulateGame(kayles, heaps(141))).period).toEqual({ length: 12, from: 71 });
    expect((await tabulateGame(kayles, heaps(140))).period).toBeNull();
  });

  test("Grundy's game has those of OEIS A002188, and no period", async () => {
    const moves = ([n]) =>
      upTo(n).flatMap((less) => (less > 0 && 2 * less < n ? { parts: [[less], [n - less]] } : []));
    const { nimValues, period } = await tabulateGame({ start: [7], moves }, heaps(300));
    expect(nimValues.slice(0, 21)).toEqual(digits("000102102102132132430"));
    expect(period).toBeNull();
  });

  test("Dawson's chess, the octal game 0.137, has period 34 from 52", async () => {
    const moves = ([n]) =>
      upTo(n - 1).map((at) => ({ parts: [[Math.max(0, at - 1)], [Math.max(0, n - at - 2)]] }));
    const { period } = await tabulateGame({ start: [9], moves }, heaps(200));
    expect(period).toEqual({ length: 34, from: 52 });
  });

  test("Wythoff's game loses only on its two rays", async () => {
    const plane = upTo(40).flatMap((a) => upTo(40).map((b) => [a, b]));
    const { outcomes } = await tabulateGame(wythoff, plane);
    const onRay = ([a, b]) => Math.min(a, b) === Math.floor((Math.abs(a - b) * (1 + 5 ** 0.5)) / 2);
    expect(plane.filter((_, at) => outcomes[at] === "loss")).toEqual(plane.filter(onRay));
  });

  test("tic-tac-toe is a draw after any first move, and has 5,478 positions", async () => {
    const result = await solveGame(ticTacToe);
    expect(result).toMatchObject({
      outcome: "draw",
      firstPlayerWins: false,
      value: 0,
      nimValue: null,
      positions: 5478,
    });
    expect(result.bestMoves).toHaveLength(9);
    // Only the centre answers a corner.
    expect((await solveGame(ticTacToe, "X........")).bestMoves).toEqual([{ to: "X...O...." }]);
  });

  test("Flip Game II is Dawson's Kayles", async () => {
    const { nimValues } = await tabulateGame(
      flipGame,
      upTo(10).map((n) => "+".repeat(n)),
    );
    expect(nimValues).toEqual(digits("00112031103"));
  });

  test("Cat and Mouse gives the answers of its examples", async () => {
    const drawn = [[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]];
    expect((await solveGame(catAndMouse(drawn))).outcome).toBe("draw");
    expect((await solveGame(catAndMouse([[1, 3], [0], [3], [0, 2]]))).outcome).toBe("win");
  });
});

test("sums give what a search of all their parts together gives", async () => {
  const graphs = fc.array(fc.array(fc.array(fc.nat(), { maxLength: 3 }), { maxLength: 3 }), {
    minLength: 1,
    maxLength: 5,
  });
  const property = fc.asyncProperty(graphs, async (graph) => {
    // Node n has moves to the nodes below it. A negative number is a Nim heap.
    const partsFrom = (n) =>
      n < 0
        ? upTo(-n - 1).map((left) => [-left])
        : (graph[n - 1] ?? []).map((parts) => parts.map((part) => part % n));
    const memo = new Map();
    function wins(all) {
      const key = all.filter(Boolean).sort().join();
      if (!memo.has(key))
        memo.set(
          key,
          all.some((n, at) => partsFrom(n).some((parts) => !wins(all.toSpliced(at, 1, ...parts)))),
        );
      return memo.get(key);
    }
    const moves = ([n]) => partsFrom(n).map((parts) => ({ parts: parts.map((part) => [part]) }));
    const rule = { start: [graph.length], moves };
    const { nimValues } = await tabulateGame(rule, heaps(graph.length));
    // A game's nim-value is the one heap with which it loses.
    nimValues.forEach((value, n) => expect(wins([n, -value])).toBe(false));
    const { bestMoves } = await solveGame(rule);
    expect(bestMoves).toEqual(moves(rule.start).filter(({ parts }) => !wins(parts.flat())));
  });
  await fc.assert(property, { seed: 37, numRuns: 150 });
});

test("graphs with cycles and endings give what a search of limited depth gives", async () => {
  const node = fc.record({
    next: fc.array(fc.nat(), { maxLength: 3 }),
    ending: fc.constantFrom(null, "win", "loss", "draw"),
  });
  const graphs = fc.array(node, { minLength: 1, maxLength: 9 });
  const property = fc.asyncProperty(graphs, fc.boolean(), async (graph, misere) => {
    const nextOf = (n) => graph[n].next.map((to) => to % graph.length);
    const rule = {
      start: [0],
      repetition: "draw",
      scoring: misere ? "last-move-loses" : "last-move-wins",
      result: ([n]) => (n % 3 === 2 ? graph[n].ending : null),
      moves: ([n]) => nextOf(n).map((to) => ({ to: [to] })),
    };
    // Round k holds the values of games that count as drawn after k moves.
    const rounds = [graph.map(() => 0)];
    for (const last of rounds) {
      const valueOf = (_, n) =>
        ({ win: 1, loss: -1, draw: 0 })[rule.result([n])] ??
        Math.max(nextOf(n).length === 0 && misere ? 1 : -1, ...nextOf(n).map((to) => -last[to]));
      if (rounds.push(graph.map(valueOf)) > graph.length + 1) break;
    }
    const values = rounds.at(-1);
    const { outcomes } = await tabulateGame(rule, heaps(graph.length - 1));
    expect(outcomes).toEqual(values.map((value) => ["loss", "draw", "win"][value + 1]));

    const { bestMoves, outcome } = await solveGame(rule);
    const keeping = rule
      .moves([0])
      .filter(({ to: [n] }) => values[0] >= 0 && values[n] + values[0] === 0);
    if (outcome !== "win") expect(bestMoves).toEqual(keeping);
    else {
      expect(keeping).toEqual(expect.arrayContaining(bestMoves));
      const settledIn = (n) => rounds.findIndex((round) => round[n] !== 0);
      const fastest = keeping.filter(({ to: [n] }) => settledIn(n) < settledIn(0));
      expect(bestMoves).toEqual(expect.arrayContaining(fastest));
    }
  });
  await fc.assert(property, { seed: 37, numRuns: 300 });
});

test("a winning move that can go round for ever is not a best move", async () => {
  // From 2, the move to 1 wins too, but the opponent then only comes back.
  const next = [[], [2], [1, 0]];
  const rule = {
    start: [2],
    repetition: "draw",
    moves: ([n]) => next[n].map((to) => ({ to: [to] })),
  };
  expect(await solveGame(rule)).toMatchObject({
    outcome: "win",
    nimValue: null,
    bestMoves: [{ to: [0] }],
  });
});

describe("the period", () => {
  test("is of the outcomes where there are no nim-values", async () => {
    expect(await tabulateGame(subtraction(1, 3, "last-move-loses"), heaps(11))).toMatchObject({
      nimValues: null,
      period: { length: 4, from: 0 },
    });
  });

  test("is of the values of a scored game, whatever their rounding", async () => {
    const moves = ([n]) =>
      n ? [{ to: [n - 1], gain: [1 / 3, 0.1 + 1 / 3, 0.1][(n - 1) % 3] }] : [];
    const { period, nimValues } = await tabulateGame(
      { start: [1], scoring: "lead", moves },
      heaps(300),
    );
    expect([period, nimValues]).toEqual([{ length: 3, from: 0 }, null]);
  });
});

test("a list may be empty, repeat a position or be any iterable, and a wrong one is refused", async () => {
  expect(await tabulateGame(kayles, [])).toMatchObject({ outcomes: [], values: [], period: null });
  expect((await tabulateGame(kayles, [[3], [1], [3]].values())).nimValues).toEqual([3, 1, 3]);
  for (const list of [undefined, 5, "12", [1, 2], [[1, 2]]])
    await expect(tabulateGame(kayles, list)).rejects.toMatchObject({ code: "invalid-pile" });
  function* endless() {
    for (let n = 0; ; n++) yield [n];
  }
  await expect(tabulateGame(kayles, endless())).rejects.toMatchObject({ code: "too-large" });
});

test("a table reports progress, and can be cancelled", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(tabulateGame(kayles, heaps(2000), options)).rejects.toMatchObject({
    name: "AbortError",
  });
});
