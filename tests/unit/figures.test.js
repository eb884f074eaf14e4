// The settings that make a figure say only what its author means.
import { describe, expect, test } from "vitest";
import { gameNames } from "../../web/model/games.js";
import { figureOf } from "../../web/views/shared/context.js";
import { altText, mainParts } from "../../web/views/pictures.js";
import { openWidget } from "../support/widget.js";

const ringedIn = ({ placed }) =>
  placed.cells.flatMap(({ cell }) => (cell.ringed ? cell.index : []));

describe("a table", () => {
  test("rings the marked cells, in its picture and its alt text too", async () => {
    const { controller, frame, set } = await openWidget({ n: "7", mark: "2, 5 and 7; 99" });
    const rings = () => {
      const figure = figureOf(controller, 640, 0);
      const parts = mainParts(figure.current, { ...figure, width: 640, time: 9 });
      return JSON.stringify(parts).split('"stroke-width":4').length - 1;
    };
    expect([ringedIn(frame()), rings()]).toEqual([[2, 5, 7], 3]);
    expect(altText(figureOf(controller, 640, 0))).toMatch(/Ringed: 2, 5,? (and )?7\./);
    await set({ layout: "rows" });
    expect(rings()).toBe(3);
  });

  test.each([{ n: "1000" }, { game: "stone-game", values: "1 2 3 4 5 6 7 8 9 10 11 12 13 14" }])(
    "at rest shows a marked cell that is far from its last: %j",
    async (input) => {
      expect(ringedIn((await openWidget({ ...input, mark: "2" })).frame())).toEqual([2]);
    },
  );

  test("without arcs is a plain row", async () => {
    const { frame, set } = await openWidget({ n: "6" });
    expect(frame().placed.behind).not.toEqual([]);
    await set({ hide: "arcs" });
    expect(frame()).toMatchObject({ current: -1, placed: { behind: [], over: [] } });
  });

  test.each([
    [{ hide: "controls" }, undefined],
    [
      { hide: "controls narration", legend: "on" },
      { win: "W", loss: "L" },
    ],
    [{ legend: "off" }, undefined],
  ])("with %j has the legend %j", async (attributes, key) => {
    expect((await openWidget(attributes)).frame().key).toEqual(key);
  });
});

describe("the stage view", () => {
  const framesOf = async (attributes) => {
    const { controller } = await openWidget({ view: "stage", ...attributes });
    return figureOf(controller, 640, 500).all;
  };
  const errorOf = async (attributes) =>
    (await openWidget({ view: "stage", ...attributes })).controller.errors[0]?.message;

  test("tells the author's moves, and then best play to the empty pile, with no card", async () => {
    const frames = await framesOf({ n: "8", takes: "4", piles: "3 8" });
    expect(frames.map(({ narration }) => narration)).toEqual([
      "The pile holds 8 stones. Alice to move.",
      "Alice took 4, leaving 4.",
      "Bob took 4, leaving 0. Bob wins: Alice has no move.",
    ]);
    expect(frames.flatMap(({ board }) => board.seats.filter(({ card }) => card))).toEqual([]);
  });

  test("is won by Bob exactly from the losing piles", async () => {
    const lost = [];
    for (let n = 0; n <= 25; n++)
      if ((await framesOf({ n })).at(-1).narration.includes("Bob wins")) lost.push(n);
    expect(lost).toEqual([0, 2, 5, 7, 10, 12, 15, 17, 20, 22]);
  });

  test.each(gameNames)("plays %s, with a sentence for each move", async (game) => {
    const told = (await framesOf({ game })).map(({ narration }) => narration);
    expect(told.length).toBeGreaterThan(2);
    expect(new Set([...told, ""]).size).toBe(told.length + 1);
  });

  test.each(gameNames)("draws what there is to choose from in %s", async (game) => {
    const [{ board }] = await framesOf({ game });
    expect((board.tiles ?? board.piles).length).toBeGreaterThan(0);
  });

  test.each([
    [{ game: "can-i-win", max: "4", total: "7", takes: "2" }, "1 3 4"],
    [{ game: "guess-number", n: "5", takes: "2" }, "3 4 5"],
  ])("draws the numbers that the first move of %j leaves", async (attributes, left) => {
    const [, { board }] = await framesOf(attributes);
    expect(board.tiles.map(({ text }) => text).join(" ")).toBe(left);
  });

  test.each([
    [{ n: "8", takes: "1 2" }, "Move 2 of takes cannot be 2. The legal ones there are 1 4."],
    [{ n: "4", takes: "4 1" }, "The game is over before move 2 of takes."],
    [{ n: "2", step: "3" }, "a number of moves up to 2."],
    [{ n: "100000", moves: "1" }, "more than 499 moves"],
    [{ n: "100001" }, "above the limit of 100,000"],
  ])("refuses %j", async (attributes, message) => {
    expect(await errorOf(attributes)).toContain(message);
  });

  test("forgets the author's moves when the reader enters another pile", async () => {
    const { controller, settle } = await openWidget({ view: "stage", n: "8", takes: "4" });
    controller.change({ n: 3 });
    await settle();
    expect([controller.settings.takes, controller.errors]).toEqual([null, []]);
  });
});
