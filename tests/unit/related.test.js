// The similar problems: the built package, and what their view shows.
import { describe, expect, test } from "vitest";
import {
  canIWin,
  divisorGame,
  guessNumber,
  StoneGameError,
  stoneGame,
  stoneGameII,
  stoneGameIII,
  stoneGameVII,
} from "../../dist/lib/related.js";
import { openRelated } from "../../web/engine/related-games.js";
import { defaultPresentation } from "../../web/games/shared/default-presentation.js";
import { SolvedTable } from "../../web/games/shared/table.js";
import { rowOf } from "../../web/model/setting-types.js";
import { defaults } from "../../web/model/settings.js";
import { Timeline } from "../../web/model/timeline.js";
import { figureFor } from "../../web/export/headless-widget.js";
import { english } from "../../web/text/language.js";
import { tableFrame } from "../../web/views/shared/table-frame.js";
import { openWidget } from "../support/widget.js";

// The judge's examples for 877, 486, 1140, 464, 375, 1025, 1406 and 1690, and for n = 200, OEIS A276128.
test.each([
  [stoneGame, [[5, 3, 4, 5]], true, 1, ["left", "right"]],
  [stoneGame, [[3, 7, 2, 3]], true, 5, ["right"]],
  [stoneGame, [[1, 5, 2]], false, -2, ["left", "right"]],
  [stoneGame, [[1, 5, 233, 7]], true, 222, ["left"]],
  [stoneGameII, [[2, 7, 9, 4, 4]], 10, 10, [1]],
  [stoneGameII, [[1, 2, 3, 4, 5, 100]], 104, 104, [1]],
  [canIWin, [10, 11], false, 0, []],
  [canIWin, [10, 0], true, 1, []],
  [canIWin, [10, 1], true, 1, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  [guessNumber, [10], 16, 16, [7]],
  [guessNumber, [1], 0, 0, [1]],
  [guessNumber, [200], 952, 952, [169]],
  [divisorGame, [2], true, 1, [1]],
  [divisorGame, [3], false, 0, []],
  [divisorGame, [1000], true, 1, [1, 5, 25, 125]],
  [stoneGameIII, [[1, 2, 3, 7]], "Bob", -1, [3]],
  [stoneGameIII, [[1, 2, 3, -9]], "Alice", 15, [3]],
  [stoneGameIII, [[1, 2, 3, 6]], "Tie", 0, [3]],
  [stoneGameVII, [[5, 3, 1, 4, 2]], 6, 6, ["right"]],
  [stoneGameVII, [[7, 90, 5, 1, 100, 10, 10, 2]], 122, 122, ["right"]],
])("%o of %j", async (solve, input, answer, value, bestMoves) => {
  expect(await solve(...input)).toStrictEqual({ answer, value, bestMoves });
});

test("a tie counts for the first player, a lead may pass 32 bits, and a total may be out of reach", async () => {
  expect(await stoneGame([4, 4])).toMatchObject({ answer: true, value: 0 });
  const lopsided = Array.from({ length: 500 }, (_, index) => (index % 2 ? 0 : 1e7));
  expect((await stoneGame(lopsided)).value).toBe(2.5e9);
  expect(await canIWin(18, 300)).toEqual({ answer: false, value: 0, bestMoves: [] });
});

test.each([
  [() => stoneGame([]), "invalid-pile", "at least one pile"],
  [() => stoneGame("5 3"), "invalid-pile", "array of numbers"],
  [() => stoneGame([1, -1]), "invalid-pile", "values[1] must be at least 0"],
  [() => stoneGame([1.5]), "invalid-pile", "values[0] is not a whole number"],
  [() => stoneGame(Array(501).fill(1)), "too-large", "limit is 500"],
  [() => stoneGameII([0]), "invalid-pile", "at least 1"],
  [() => stoneGameII([10_001]), "too-large", "limit of 10,000"],
  [() => canIWin(21, 5), "too-large", "max is above the limit of 20"],
  [() => canIWin(5, 301), "too-large", "total is above the limit of 300"],
  [() => canIWin(5), "invalid-pile", "must be a number"],
  [() => guessNumber(NaN), "invalid-pile", "n is not a whole number"],
  [() => guessNumber(201), "too-large", "limit of 200"],
  [() => divisorGame(0), "invalid-pile", "n must be at least 1"],
  [() => divisorGame(1001), "too-large", "limit of 1,000"],
  [() => stoneGameIII([0, -1001]), "invalid-pile", "values[1] must be at least -1,000"],
  [() => stoneGameIII(Array(50_001).fill(1)), "too-large", "limit is 50,000"],
  [() => stoneGameVII([5]), "invalid-pile", "at least 2 values"],
  [() => stoneGameVII(Array(1001).fill(1)), "too-large", "limit is 1,000"],
  [() => guessNumber(5, { signal: 1 }), "invalid-option", "AbortSignal"],
])("%s is refused", async (call, code, says) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoneGameError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(says) });
});

test("1406 and 1690 take their largest inputs", async () => {
  // Taking one stone at a time from an even count of equal losses shares them equally.
  expect(await stoneGameIII(Array(50_000).fill(-1000))).toMatchObject({ answer: "Tie", value: 0 });
  // Each of the 500 rounds scores one stone more for Alice.
  expect((await stoneGameVII(Array(1000).fill(1000))).answer).toBe(500_000);
});

test("an abort rejects with its reason, and the next call works", async () => {
  const controller = new AbortController();
  const solving = canIWin(20, 210, { signal: controller.signal });
  controller.abort("enough");
  await expect(solving).rejects.toBe("enough");
  expect((await canIWin(20, 210)).answer).toBe(false);
});

test.each([
  "[5,3,4,5]",
  "piles = [5, 3, 4, 5]",
  "Input: piles = [5,3,4,5]",
  "5 3 4 5",
  "5\r\n3\n4\n\n5\n",
])("%j is read as a row", (text) => expect(rowOf(text)).toEqual([5, 3, 4, 5]));

test("a row may hold negative numbers", () => {
  expect(["[1,2,3,-9]", "1 2 3 −9", "1; 2; 3; -9"].map(rowOf)).toEqual(
    Array(3).fill([1, 2, 3, -9]),
  );
});

test("in the judge's brackets, no comma marks thousands", () => {
  expect(rowOf("[5,100,200, 7]")).toEqual([5, 100, 200, 7]);
});

describe("the widget", () => {
  test.each([
    ["stone-game", { values: "5 3 4 5" }, 1],
    ["stone-game-ii", { values: "2 7 9 4 4" }, 10],
    ["can-i-win", { max: 10, total: 11 }, 0],
    ["guess-number", { n: 10 }, 16],
  ])(
    "%s opens on the judge's first example, whatever our own rules",
    async (game, input, value) => {
      const { controller, heard } = await openWidget({ game, moves: "primes", labels: "nim" });
      expect(controller.settings).toMatchObject(input);
      expect([heard("solved"), heard("error")]).toMatchObject([[{ value }], []]);
    },
  );

  test.each([
    [{ game: "stone-game", values: "5 x" }, "invalid-pile", "“x” is not a number"],
    [{ game: "stone-game", values: "5 -3" }, "invalid-pile", "values[1] must be at least 0"],
    [{ game: "can-i-win", max: "21" }, "too-large", "limit of 20"],
    [{ game: "guess-number", n: "1e9" }, "too-large", "limit of 200"],
    [{ game: "guess-number", view: "quiz" }, "unsupported", "Stone Game IV only"],
  ])("%j is refused", async (attributes, code, says) => {
    const errors = (await openWidget(attributes)).heard("error");
    expect(errors).toEqual([{ code, message: expect.stringContaining(says) }]);
  });

  test.each([
    { game: "stone-game" },
    { game: "stone-game", values: "9999999 ".repeat(500), from: "125240" },
    { game: "stone-game-ii", values: "7 ".repeat(100), from: "4930" },
    { game: "can-i-win", max: 6, total: 17 },
    { game: "can-i-win", max: 20, total: 152 },
    { game: "can-i-win", total: 0 },
    { game: "guess-number", n: 200, from: "20098" },
  ])(
    "every frame of $game is plain data, with all that it looks up in view",
    async (attributes) => {
      const { controller, frame } = await openWidget(attributes);
      for (const step of controller.playback.timeline.steps(450)) {
        const shown = frame(step);
        expect(structuredClone(shown)).toStrictEqual(shown);
        const faces = shown.placed.cells.map(({ cell }) => cell);
        const lookedUp = shown.stage.others.flatMap(({ cell }) => cell ?? []);
        expect(faces).toEqual(expect.arrayContaining(lookedUp));
        expect(shown.placed.over.filter(({ text }) => text)).toHaveLength(lookedUp.length);
        expect(faces.length).toBeLessThanOrEqual(24);
        expect(shown.narration).not.toMatch(/undefined|NaN|^$/);
      }
    },
  );
});

describe("the default presentation", () => {
  const tableOf = async (game, input) => {
    const solved = await openRelated(game, input, {});
    const presentation = defaultPresentation(solved, () => presentation);
    return new SolvedTable(solved, presentation, undefined);
  };
  const context = {
    settings: { ...defaults, game: "stone-game" },
    players: ["Ann", "Ben"],
    width: 360,
    shows: () => true,
  };

  test("gives two numbers a grid with labelled axes, with the start at the bottom", async () => {
    const table = await tableOf("stone-game", [5, 3, 4, 5]);
    const { placed, narration } = tableFrame(table, { ...context, atRest: true });
    expect(placed.behind.flatMap(({ text }) => text ?? [])).toEqual([
      "i ↓",
      "3",
      "2",
      "1",
      "0",
      "j = 1",
      "2",
      "3",
      "4",
    ]);
    expect(placed.cells.at(-1).cell).toMatchObject({ name: "0, 4", label: "1" });
    expect(narration).toContain(
      "gains 5 and leaves i = 1, j = 4. Less the opponent's lead there: 5 − 4 = 1.",
    );
    expect(table.verdict(context.players)).toMatchObject({
      headline: "Ann wins by 1.",
      note: "The answer is true.",
    });
  });

  test.each([
    ["stone-game-ii", [2, 7, 9, 4, 4]],
    ["can-i-win", [4, 7]],
    ["guess-number", [5]],
  ])("has a sentence for every step of %s", async (game, input) => {
    const table = await tableOf(game, input);
    for (const step of new Timeline(table.track, { from: null, to: null }).steps(200)) {
      const { narration, stage } = tableFrame(table, { ...context, step });
      expect(narration + stage.description).not.toMatch(/undefined|NaN|[{}]|^$/);
    }
  });
});

test.each([
  ["stone-game-iii", /^i = 0: 5\.$/],
  ["stone-game-vii", /^0–4 6\. stones 0–4\.$/],
])("a cell of %s is described without saying the same twice", async (game, description) => {
  const { current } = await figureFor({ game }, english);
  expect(current.placed.cells.map(({ cell }) => cell.description)).toContainEqual(
    expect.stringMatching(description),
  );
});

test.each([
  [{ game: "stone-game-iii", values: "1 2 3 6" }, ["tie", "win", "win", "win", "tie"]],
  [{ game: "stone-game", values: "2 2" }, ["win", "win", "tie"]],
  // A cost of 0 is no tie.
  [{ game: "guess-number", n: "2" }, ["win", "win", "win"]],
])("only a lead of 0 is drawn as a tie in %j", async (given, states) => {
  const { placed } = (await openWidget(given)).frame();
  expect(placed.cells.map(({ cell }) => cell.state)).toEqual(states);
});

test("1406's cells run as its stones do, and each step shows its cell and its look-up", async () => {
  const values = Array.from({ length: 40 }, (_, index) => index % 7).join(" ");
  const { frame, controller } = await openWidget({ game: "stone-game-iii", values });
  expect(frame().placed.cells[0].cell.name).toBe("i = 0");
  const { track } = controller.solveController.result.view;
  for (const step of new Timeline(track, { from: null, to: null }).steps(500)) {
    const { placed, current, stage } = frame(step);
    const cells = placed.cells.toSorted((a, b) => a.y - b.y || a.x - b.x).map(({ cell }) => cell);
    const stones = cells.map(({ name }) => Number(name.slice(4)));
    expect(stones).toEqual(stones.map((_, place) => stones[0] + place));
    const needed = [Math.max(0, current), stage.others[0].cell?.index ?? Math.max(0, current)];
    expect(cells.map(({ index }) => index)).toEqual(expect.arrayContaining(needed));
  }
});

test("464's caption makes sense for a pick that passes the total", async () => {
  const { frame } = await openWidget({ game: "can-i-win", max: "10", total: "5", step: "0:10" });
  expect(frame().stage.move.caption).toBe("needs 5, adds 10");
});
