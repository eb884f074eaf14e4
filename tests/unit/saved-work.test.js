// The element's saved state, and the drafts and their history in it.
import { describe, expect, test } from "vitest";
import { keepVersion, versionsOf } from "../../web/model/history.js";
import { SavedState } from "../../web/model/saved-state.js";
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

  test("has its own options, or else those that the page gives for its game", async () => {
    const moves = takes(1);
    const given = { "play-options stone-game-iv": { side: "second" } };
    const titleOf = async (match) =>
      (await restored(play, { ...given, [key]: match })).frame().title;
    expect(await titleOf({ moves })).toContain("Your move");
    expect(await titleOf({ moves, options: { side: "first" } })).not.toContain("Your move");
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
  let saved;
  const open = () => new Drafts((saved = new SavedState(() => undefined)), "game");
  const history = () => versionsOf(saved, "game").map(({ text }) => text);
  /** Goes through these texts, one edit each. */
  const type = (drafts, ...texts) =>
    texts.slice(1).forEach((text, index) => drafts.edit(texts[index], text, "python", true));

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
    expect([drafts.read(), history()]).toEqual([other, [python]]);
  });

  test("typing keeps the text that it started from, and no other until a run or a paste", () => {
    const drafts = open();
    type(drafts, "", python, `${python}0`, `${python}00`, `${python}0`, `${python}01`);
    expect(history()).toEqual([python]);
    drafts.checkpoint();
    type(drafts, `${python}01`, `${python}012`, `${python}0123`, `# a note\n${python}0123`);
    expect(history()).toEqual([`${python}0123`, `${python}01`, python]);
  });

  test("typing into starter code makes no version", () => {
    const drafts = open();
    type(drafts, python, `${python}0`, `${python}00`, `${python}000`);
    expect(history()).toEqual([]);
  });

  test("Backspace, held down, keeps what it ate", () => {
    const drafts = open();
    const starts = Array.from(python, (_, index) => python.slice(0, index + 1));
    type(drafts, "", ...starts, ...starts.toReversed().slice(1), "");
    expect(history()).toEqual([python]);
  });

  test("deleting in short bursts keeps what it ate", () => {
    const drafts = open();
    const texts = ["", ...Array.from(python, (_, index) => python.slice(0, index + 1))];
    const backspace = () => texts.push(texts.at(-1).slice(0, -1));
    while (texts.at(-1)) {
      for (let count = 0; count < 15; count++) backspace();
      texts.push(`${texts.at(-1)}x`);
      backspace();
    }
    type(drafts, ...texts);
    expect(history()).toContain(python);
  });

  test("a text from elsewhere keeps the one that it replaces, however alike they are", () => {
    const drafts = open();
    type(drafts, python, `${python}0`);
    drafts.replace("python", `${python}1`);
    expect([drafts.read(), history()]).toEqual([`${python}1`, [`${python}0`]]);
  });

  test("the bound drops the oldest versions whole, and long ones push no code out", () => {
    open();
    const short = Array.from({ length: 105 }, (_, index) => `version ${index}`);
    const long = [..."abcde"].map((letter) => letter.repeat(40_000));
    for (const text of [...short, ...long]) keepVersion(saved, "draft game text", text);
    expect(history()).toEqual([...short.slice(5), ...long.slice(2)].reverse());
  });

  test("restoreState() keeps the drafts that it replaces, and takes release 1.2's earlier ones", async () => {
    const { controller } = await restored({}, { "draft game python": python });
    controller.restore({ "draft game python": null, "draft game earlier": script });
    const texts = versionsOf(controller.saved, "game").map(({ text }) => text);
    expect(texts.sort()).toEqual([python, script]);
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
