// The element's saved state, the drafts in it, and the site's store.
import { describe, expect, test } from "vitest";
import { SavedState } from "../../web/model/saved-state.js";
import { Store } from "../../web/site/saved/store.js";
import { Work } from "../../web/site/saved/work.js";
import { Drafts } from "../../web/views/check/drafts.js";
import { openWidget } from "../support/widget.js";

async function restored(attributes, state) {
  const widget = await openWidget(attributes);
  widget.controller.restore(state);
  await widget.settle();
  return widget;
}

describe("a match", () => {
  const play = { view: "play", n: 5 };
  const key = 'match {"n":5}';
  const takes = (...numbers) => numbers.map((number) => ({ pile: 0, number }));

  test("comes back finished, without ending a second time", async () => {
    const { frame, heard } = await restored(play, { [key]: { moves: takes(1, 4), played: 2 } });
    expect(frame().title).toContain("Bob wins");
    expect([heard("over"), heard("state")]).toEqual([[], []]);
  });

  test("leaves out the moves that were undone", async () => {
    const { frame } = await restored(play, { [key]: { moves: takes(1, 4), played: 1 } });
    expect(frame().board.piles[0].count).toBe(4);
  });

  test.each([
    { [key]: { moves: takes(1, 3) } },
    { [key]: { moves: [{ pile: 7, number: 1 }] } },
    { [key]: { moves: [null] }, "play-options stone-game-iv": { side: "__proto__" } },
    { [key]: "1 4" },
    { [key]: () => 1, other: 1n },
    { 'match {"n":6}': { moves: takes(1) } },
    "text",
    null,
  ])("starts afresh from %o", async (state) => {
    const { frame, controller } = await restored(play, state);
    expect(controller.errors).toEqual([]);
    expect(frame()).toEqual((await openWidget(play)).frame());
  });
});

describe("a quiz", () => {
  const quiz = { view: "quiz", questions: "5 7 8" };
  const key = 'quiz {"moves":"squares","misere":false,"questions":"5 7 8"}';

  test("comes back at its question, answered", async () => {
    const state = { index: 1, score: 2, claims: { 7: false }, answered: true };
    const { frame } = await restored(quiz, { [key]: state });
    expect(frame().title).toContain("7");
    expect(frame().narration).toMatch(/Right\. Bob wins/);
  });

  test.each([
    { index: 3, score: 0 },
    { index: 1, score: 9 },
    { index: 0, score: 1, answered: true },
    [],
  ])("starts afresh from %o", async (state) => {
    const { frame } = await restored(quiz, { [key]: state });
    expect(frame()).toEqual((await openWidget(quiz)).frame());
  });
});

describe("drafts", () => {
  const python = "class Solution:\n    def f(self, n): return 1";
  const script = "function f(n) { return n > 1; }";
  const open = () => new Drafts(new SavedState(() => undefined), "game");

  test("a paste over everything leaves the other language's draft alone", () => {
    const drafts = open();
    drafts.edit("", python, "python", true);
    drafts.edit(python, script, "javascript", true);
    drafts.edit(script, "Wrong Answer. Input: n = 4", undefined, true);
    expect([drafts.current, drafts.read("python"), drafts.read("javascript")]).toEqual([
      "text",
      python,
      script,
    ]);
  });

  test("a paste keeps the draft that it replaces out of sight", () => {
    const drafts = open();
    const other = "def g(piles):\n    return 0";
    drafts.edit("", python, "python", true);
    drafts.open("javascript");
    drafts.edit(script, other, "python", true);
    expect([drafts.read(), drafts.read("earlier")]).toEqual([other, python]);
  });

  test("each draft that one edit replaces is kept, and none that is only typed in", () => {
    const drafts = open();
    const other = "def g(piles): pass";
    drafts.edit("", python, "python", true);
    drafts.edit(python, `${python}0`, "python", true);
    expect(drafts.read("earlier")).toBe("");
    drafts.edit(`${python}0`, other, "python", true);
    drafts.edit(other, "[1,2,3,7]", undefined, true);
    expect(drafts.read("earlier")).toBe(`${other}\n\n\n${python}0`);
  });

  test("deleting everything empties a draft, unless a paste follows", () => {
    const drafts = open();
    drafts.edit("", python, "python", true);
    drafts.edit(python, "", undefined, false);
    expect(drafts.read("python")).toBe("");
    drafts.edit("", "Wrong Answer. Input: n = 4", undefined, true);
    expect([drafts.current, drafts.read("python")]).toEqual(["text", python]);
  });

  test("typing that looks like another language does not replace that one's draft", () => {
    const drafts = open();
    drafts.edit("", script, "javascript", true);
    drafts.open("typescript");
    drafts.edit("function f(n:) {}", "function f(n) {}", "javascript", true);
    expect([drafts.read("javascript"), drafts.read("typescript")]).toEqual([
      script,
      "function f(n) {}",
    ]);
  });

  test("typing moves a draft to its language, once that shows", () => {
    const drafts = open();
    drafts.edit("def f(n", "def f(n)", undefined, true);
    drafts.edit("def f(n)", "def f(n):", "python", true);
    expect([drafts.read("text"), drafts.read("python")]).toEqual(["", "def f(n):"]);
  });
});

describe("the store", () => {
  /** Like the real one, it has its items as its own keys. */
  function storageOf(room = Infinity) {
    return Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, value) {
        if (Object.values({ ...this, [key]: value }).join("").length > room)
          throw new Error("Full");
        this[key] = value;
      },
      removeItem(key) {
        delete this[key];
      },
    });
  }
  const key = "draft game python";
  function openTab(local, session = storageOf()) {
    const tab = new Work(new Store(() => local), new Store(() => session));
    tab.read(key);
    return tab;
  }

  test("has the documented format, and leaves what is not its own", () => {
    const local = Object.assign(storageOf(), {
      theirs: "1",
      "stone-game:2:hints game": "later",
      "stone-game:1:bad": "{",
    });
    const tab = openTab(local);
    tab.write("hints game", 2);
    expect(JSON.parse(local["stone-game:1:hints game"])).toEqual({
      time: expect.any(Number),
      value: 2,
    });
    expect([tab.read("bad"), local["stone-game:2:hints game"]]).toEqual([null, "later"]);
    tab.clear();
    expect({ ...local }).toEqual({ theirs: "1" });
  });

  test("two tabs keep their own drafts, and a third can reach both", () => {
    const [local, session] = [storageOf(), storageOf()];
    const [first, second] = [openTab(local, session), openTab(local)];
    first.write(key, "first");
    second.write(key, "second");
    second.write(key, "second, longer");
    expect(openTab(local, session).read(key)).toBe("first");

    const third = openTab(local);
    expect([third.read(key), third.otherDraft(key)]).toEqual(["second, longer", "first"]);
    third.swap(key);
    expect([third.read(key), third.otherDraft(key)]).toEqual(["first", "second, longer"]);
    third.keepOwn(key);
    expect([third.read(key), third.otherDraft(key)]).toEqual(["first", null]);
  });

  test("a conflict that is left open survives the next, without the versions in between", () => {
    const local = storageOf();
    const [first, second] = [openTab(local), openTab(local)];
    second.write(key, "solution");
    first.write(key, "a");
    const third = openTab(local);
    for (const round of ["1", "2"]) {
      third.write(key, `c${round}`);
      first.write(key, `a${round}`);
    }
    const shown = [1, 2, 3].map(() => {
      first.swap(key);
      return first.read(key);
    });
    expect(shown).toEqual(["c2", "solution", "a2"]);
  });

  test("when it is full, matches make room for a draft, and a draft that still does not fit is reported", () => {
    const tab = openTab(storageOf(200));
    tab.write("match {}", "m".repeat(100));
    tab.write(key, "d".repeat(100));
    expect([tab.keys, tab.isUnsaved(key)]).toEqual([[key], false]);
    tab.write(key, "d".repeat(300));
    expect([tab.read(key).length, tab.isUnsaved(key), tab.otherDraft(key)]).toEqual([
      300,
      true,
      null,
    ]);
  });

  test("keeps thirty matches", () => {
    const tab = openTab(storageOf());
    for (let n = 0; n < 40; n++) tab.write(`match ${n}`, n);
    expect([tab.keys.length, tab.read("match 39")]).toEqual([30, 39]);
  });
});
