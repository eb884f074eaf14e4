// What the table and its stage show, step by step.
import { expect, test } from "vitest";
import { heapsOf } from "../../web/drawing/stage-layout.js";
import { heap, pitchFor } from "../../web/drawing/stones.js";

import { openWidget } from "../support/widget.js";

async function framesOf(attributes) {
  const { controller, frame } = await openWidget(attributes);
  return controller.playback.timeline.steps(400).map((step) => frame(step));
}

test.each([
  ["letters", "grid", "L", "W"],
  ["booleans", "rows", "False", "True"],
  ["nim", "grid", "0", "2"],
])("with %s in %s, a pile starts as a loss and then flips", async (labels, layout, loss, win) => {
  const frames = await framesOf({ n: 9, from: "9:1", labels, layout, stage: "on" });
  expect(frames.map(({ rows }) => rows.at(-1).cell)).toMatchObject([
    { state: "provisional", label: loss },
    { state: "provisional", label: loss },
    { state: "win", label: win },
  ]);
  expect(
    frames.map(({ stage }) => [stage.trying, stage.move.take, stage.others[0].cell.index]),
  ).toEqual([
    [true, 1, 8],
    [true, 4, 5],
    [false, 4, 5],
  ]);
  for (const { stage, rows } of frames) expect(stage.mover.cell).toEqual(rows.at(-1).cell);
});

test.each([
  [{}, true],
  [{ layout: "rows" }, false],
  [{ hide: "code" }, false],
  [{ stage: "off" }, false],
  [{ stage: "on", layout: "rows", hide: "code" }, true],
])("with %j, whether there is a stage is %s", async (attributes, staged) => {
  expect((await openWidget(attributes)).frame().stage !== undefined).toBe(staged);
});

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each([
  { n: 60 },
  { n: 40, moves: "5,10,15" },
  { n: 99_919, from: "99919:1" },
  { n: 999, moves: "primes", misere: true, from: "990" },
])(
  "in %j the latest take has a label, and no label covers a cell or another",
  async (attributes) => {
    for (const frame of await framesOf(attributes)) {
      const { cells, over } = frame.placed;
      const labels = over.filter(({ tag }) => tag === "rect").map(({ geometry }) => geometry);
      const latest = frame.stage.move.take;
      if (latest) expect(over.at(-1).text).toBe(`−${latest}`);
      for (const label of labels) {
        expect([...cells, ...labels].filter((box) => overlap(box, label))).toEqual([label]);
        expect([label.x >= 0, label.x + label.width <= frame.window.width]).toEqual([true, true]);
      }
      const piles = cells.map(({ cell }) => cell.index);
      expect(piles).toEqual([...new Set(piles)].toSorted((a, b) => a - b));
    }
  },
);

test("the stage has every stone of a small pile, with a square take as a square", async () => {
  const { stage } = (await openWidget({ n: 29 })).frame();
  const { taken, left } = heapsOf(stage.move, 360);
  const stones = ({ scene }) => scene.shapes[0].geometry.d.match(/M/g).length;
  expect([stones(taken), stones(left)]).toEqual([9, 20]);
  expect(taken.scene.width).toBe(taken.scene.height);
});

test("heaps are to scale, and fit the stage however a pile is split", () => {
  for (const pile of [1, 2, 17, 50, 99, 100, 101, 999, 1e6, 2 ** 53 - 1]) {
    const pitch = pitchFor(pile, 96, 66);
    for (const take of [1, Math.ceil(pile / 4), Math.ceil(pile / 2), pile]) {
      const heaps = [take, pile - take].map((count) => heap(count, pitch, "muted"));
      expect(heaps[0].width + heaps[1].width, `${take} of ${pile}`).toBeLessThanOrEqual(100);
      expect(Math.max(...heaps.map(({ height }) => height))).toBeLessThanOrEqual(66.01);
    }
  }
  const [quarter, rest] = [2500, 7500].map((count) => heap(count, pitchFor(1e4, 96, 66), "muted"));
  expect((rest.width * rest.height) / (quarter.width * quarter.height)).toBeCloseTo(3);
});
