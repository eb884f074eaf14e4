import { afterEach, describe, expect, test, vi } from "vitest";
import { settingTable } from "../../web/model/setting-table.js";
import { openWidget } from "../support/widget.js";

const codes = (widget) => widget.heard("error").map(({ code }) => code);

afterEach(() => vi.restoreAllMocks());

describe("states", () => {
  test("a pile is solved, shown and told of once", async () => {
    const widget = await openWidget({ n: "7" });
    await widget.set({ code: "java", labels: "booleans" });
    await widget.set({ view: "tree" });
    expect(widget.states).toEqual(["solving", "shown", "solving", "shown", "solving", "shown"]);
    expect(widget.heard("solved")).toMatchObject([{ n: 7, firstPlayerWins: false }]);
  });

  test("a long solve waits for a click, and again after a cancel", async () => {
    const { controller, settle, heard } = await openWidget({ n: "4e9" });
    expect(controller.solveController.state).toEqual({ kind: "waiting", cancelled: false });
    controller.retry(true);
    await vi.waitUntil(() => controller.solveController.state.fraction > 0, { timeout: 60_000 });
    controller.solveController.cancel();
    await settle();
    expect(controller.solveController.state).toEqual({ kind: "waiting", cancelled: true });
    expect(heard("solved")).toEqual([]);
  });

  test("a refusal keeps the last result, as stale, until the question is good again", async () => {
    const widget = await openWidget({ n: "200000" });
    const { controller } = widget;
    await widget.set({ moves: "primes" });
    expect([controller.solveController.state.kind, controller.freshness]).toEqual([
      "failed",
      "stale",
    ]);
    expect(controller.solveController.result.settings).toMatchObject({
      n: 200_000,
      moves: "squares",
    });
    await widget.set({ n: "9" });
    expect([controller.freshness, controller.errors]).toEqual(["current", []]);
    expect(codes(widget)).toEqual(["too-large"]);
  });

  test("only the newest of several questions is answered", async () => {
    const widget = await openWidget();
    void widget.set({ n: "900000" });
    await Promise.resolve();
    expect(widget.controller.freshness).toBe("outdated");
    await widget.set({ n: "5" });
    expect(widget.heard("solved").map(({ n }) => n)).toEqual([8, 5]);
  });

  test("a removed widget stops, and asks again when it returns", async () => {
    const widget = await openWidget();
    void widget.set({ n: "900001" });
    await Promise.resolve();
    widget.controller.locate("removed");
    expect(widget.controller.solveController.state.kind).toBe("idle");
    widget.controller.locate("near");
    await widget.settle();
    expect(widget.heard("solved").at(-1).n).toBe(900_001);
  });

  test("an exception that is not ours never reaches the reader", async () => {
    vi.spyOn(console, "error").mockImplementation(() => undefined);
    const loadView = async () => ({ open: () => undefined.kind });
    const [error] = (await openWidget({}, { loadView })).heard("error");
    expect(error).toEqual({ code: "load-failed", message: expect.stringContaining("Try again") });
    expect(error.message).not.toMatch(/undefined/);
  });
});

describe("a view asks its own question", () => {
  test("play solves its piles, and not n", async () => {
    const widget = await openWidget({ view: "play", piles: "5", n: "4e9" });
    await widget.set({ piles: "1 4 2" });
    expect(widget.heard("solved")).toMatchObject([{ n: 5 }, { nimSum: 3 }]);
  });

  test.each(["quiz", "mistakes"])("%s solves no pile", async (view) => {
    const widget = await openWidget({ view, n: "4e9" });
    expect([widget.states.at(-1), widget.heard("solved")]).toEqual(["shown", []]);
  });

  test.each([
    { piles: "1 2 3 4 5 6 7 8 9", misere: "" },
    { piles: " " },
    { n: "2000000", labels: "nim" },
    { view: "quiz", n: "1e30", step: "99" },
    { view: "pattern", n: "50", chosen: "51" },
  ])("what does not apply is ignored: %j", async (attributes) => {
    const widget = await openWidget(attributes);
    expect([widget.states.at(-1), codes(widget)]).toEqual(["shown", []]);
  });

  test("a malformed setting is reported even where it does not apply", async () => {
    const widget = await openWidget({ piles: "3 x" });
    expect([widget.controller.freshness, codes(widget)]).toEqual(["current", ["invalid-pile"]]);
  });
});

describe("the reader's place", () => {
  test("it survives a change of labels and a visit to another view, but not a new pile", async () => {
    const { controller, set } = await openWidget({ n: "9", moves: "1-3" });
    controller.playback.move(-1);
    const steps = [];
    for (const change of [{ compare: true }, { view: "tree" }, { view: "table" }, { n: 10 }]) {
      await set(change);
      steps.push(controller.settings.step);
    }
    expect(steps).toEqual(["9:1", null, "9:1", null]);
  });

  test("a step that the author set stays", async () => {
    const { controller, set } = await openWidget({ n: "9", step: "4" });
    await set({ n: 10 });
    expect(controller.settings.step).toBe("4");
  });

  test("a new pile clears the map's place, and says so", async () => {
    const { controller, heard } = await openWidget({ view: "pattern", n: "999", zoom: "2" });
    controller.change({ n: 1000 });
    expect(heard("change")).toEqual([{ n: 1000, zoom: 1, step: null, from: null, to: null }]);
  });
});

test.each([
  ...settingTable.view.choices.map((view) => ({ view, n: "12" })),
  { layout: "rows", labels: "nim", stage: "on" },
  { n: "2250000" },
  { view: "tree", algorithm: "table" },
  { view: "play", piles: "3 8" },
  { view: "mistakes", mistake: "no-memo" },
])("the frames of %j are plain data", async (attributes) => {
  const { controller, frame } = await openWidget(attributes);
  for (const step of controller.playback.timeline?.steps(100) ?? [0]) {
    const shown = frame(step);
    expect(shown.narration).not.toBe("");
    expect(structuredClone(shown)).toStrictEqual(shown);
  }
});
