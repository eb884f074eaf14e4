// The pattern's map: how it is shaded, and what it opens on.
import { expect, test, vi } from "vitest";
import {
  countScene,
  describeCounts,
  describeResidues,
} from "../../web/views/pattern/chart-scenes.js";
import { mapScene } from "../../web/views/pattern/map-scene.js";
import { contextOf } from "../../web/views/shared/context.js";
import { openWidget } from "../support/widget.js";

const frameOf = async (given) => (await openWidget({ view: "pattern", ...given })).frame();
const strengths = (frame) =>
  mapScene(frame)
    .shapes.filter(({ fill }) => fill === "loss-accent")
    .map(({ geometry }) => geometry.opacity);

test.each([
  ["1,3,4", 65 * 7 * 1000 - 1, 65, 0.3],
  ["1-3", 65 * 4 * 1000 - 1, 65, 0.25],
  ["1", 65 * 2 * 1000 - 1, 65, 0.5],
  // So many piles that a mark counts only a sample of them.
  ["1,3,4", 9_999_999, 65, 0.3],
  ["1,3,4", 9_999_999, 21, 1],
])("moves %s up to %i in rows of %i are shaded at %d", async (moves, range, columns, share) => {
  const frame = await frameOf({ moves, range, columns });
  expect(frame.fullShare).toBe(1);
  expect(strengths(frame)).toContain(share);
  for (const strength of strengths(frame)) expect(Math.abs(strength - share)).toBeLessThan(0.11);
});

test("rare losing piles get a scale on which their columns still differ", async () => {
  const frame = await frameOf({ range: 1e7 });
  expect(frame.fullShare).toBe(0.05);
  expect(strengths(frame).length).toBeGreaterThan(10);
});

test.each([
  [{ moves: "1,3,4" }, 104, 7],
  [{ moves: "1-3", misere: "" }, 99, 4],
  [{ moves: "150" }, 2399, 150],
  [{ moves: "1,3,4", n: "5000" }, 5000, 7],
  [{ moves: "1,3,4", chosen: "5000" }, 100_000, 7],
  [{ moves: "1,3,4", range: "1000", columns: "65" }, 1000, 65],
  [{ moves: "primes" }, 100_000, 65],
])("%j opens up to pile %i, in rows of %i", async (given, n, rowWidth) => {
  expect((await frameOf(given)).viewport.size).toMatchObject({ n, rowWidth });
});

test("with a period, the charts open on its remainders and fit no exponent", async () => {
  const widget = await openWidget({ view: "pattern", moves: "1,3,4" });
  const charts = async () => {
    const { view } = widget.controller.solveController.result;
    view.updated(undefined, contextOf(widget.controller, 360));
    return vi.waitUntil(() => widget.frame().byResidue && widget.frame());
  };
  const periodic = await charts();
  expect(periodic.byResidue).toEqual([15, 0, 15, 0, 0, 0, 0]);
  expect(describeCounts(periodic)).toMatch(/every 7 piles.*in proportion to n/);
  expect(JSON.stringify(countScene(periodic, 360))).not.toContain("fit");

  await widget.set({ moves: "squares" });
  const squares = await charts();
  expect(squares.byResidue).toHaveLength(5);
  expect(describeCounts(squares)).toContain("grows like n^0.");
  expect(JSON.stringify(countScene(squares, 360))).toContain("fit");
});

test.each([
  [[15, 0, 15, 0, 0, 0, 0], "Mod 7, every losing pile leaves 0 (50.0%) or 2 (50.0%)."],
  [[6, 6, 6, 6, 6], "5 remainders mod 5 are equally common, at 20.0% each."],
  [[5715, 5714, 5714, 5714, 5715], "5 remainders mod 5 are equally common, at 20.0% each."],
  [[7, 7], "2 remainders mod 2 are equally common, at 50.0% each."],
  [[1, 6, 1, 1, 1], "The commonest remainders mod 5: 1 (60.0%)."],
  [[0, 0, 0], "No pile in this range loses."],
])("of the remainders %j, those that tie are named together or not at all", (counts, sentence) => {
  expect(describeResidues(counts)).toBe(sentence);
});
