// Random edits, pastes, tabs, reloads and full storage lose no text. The one exception is a text
// between two keys of one stretch of typing, which the next key carries on.
import { expect, test } from "vitest";
import { versionsOf } from "../../web/model/history.js";
import { addPaste } from "../../web/site/saved/merge.js";
import { Drafts } from "../../web/views/check/drafts.js";
import { loadPage, sizeOf, storageOf } from "../support/storage.js";

/** Too few to reach the history's bound, which has a test of its own. */
const steps = 70;
const names = ["python", "java", "text"];
/** A text's first word is its language. */
const languageOf = (text) => text.split(" ")[0];

/** Read from the raw items, as the manual describes them. */
const textsIn = (storage) =>
  Object.entries(storage)
    .filter(([name]) => / (work|unsaved) (draft|history) /.test(name))
    .map(([, json]) => JSON.parse(json).value)
    .flatMap((value) => value?.text ?? value ?? []);

const reachableIn = ({ store, drafts }) => [
  ...names.map((name) => drafts.read(name)),
  ...versionsOf(store, "game").map(({ text }) => text),
];

function play(seed) {
  let state = seed * 7919;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const pick = (items) => items[below(items.length)];
  let made = 0;
  const newText = () => `${pick(names)} text number ${++made} ${"x".repeat(below(300))}.`;

  const quota = { room: Infinity };
  const local = storageOf({}, quota);
  /** Each text that was ever in localStorage. A tab's `entered` also has those that were refused. */
  const saved = new Set();
  const carriedOn = new Set();
  function load(session = storageOf(), entered = new Set()) {
    const store = loadPage(local, session);
    const drafts = new Drafts(store, "game");
    return { session, store, drafts, entered, shown: drafts.read() };
  }
  const tabs = [load(), load(), load()];

  function edit(tab, text) {
    if (text === tab.shown) return;
    tab.drafts.edit(tab.shown, text, languageOf(text), text !== "");
    tab.shown = text;
    if (text) tab.entered.add(text);
  }
  function show(tab, change) {
    change();
    tab.shown = tab.drafts.read();
  }
  const reload = (tab) => (tabs[tabs.indexOf(tab)] = load(tab.session, tab.entered));
  const actions = {
    type(tab) {
      if (tab.typed === tab.shown) carriedOn.add(tab.shown);
      edit(tab, (tab.typed = tab.shown + String.fromCodePoint(0x4e00 + ++made)));
    },
    pasteOver: (tab) => edit(tab, newText()),
    pasteInto: (tab) => edit(tab, `${tab.shown} pasted ${++made}`),
    cut: (tab) => tab.shown.length > 40 && edit(tab, tab.shown.slice(0, 20)),
    deleteAll: (tab) => tab.shown.length > 10 && edit(tab, ""),
    chooseLanguage: (tab) => show(tab, () => tab.drafts.open(pick(names))),
    restore(tab) {
      const version = pick([undefined, ...versionsOf(tab.store, "game")]);
      if (version) show(tab, () => tab.drafts.replace(version.language, version.text));
    },
    carry(tab) {
      addPaste(tab.store, "game", newText());
      reload(tab);
    },
    // Until this happens, a tab is stale.
    hear: (tab) => show(tab, () => tab.drafts.follow()),
    reload,
    closeAndOpen: (tab) => (tabs[tabs.indexOf(tab)] = load()),
    fill: () => (quota.room = sizeOf(local) + below(200)),
    makeRoom: () => (quota.room = Infinity),
    clear(tab) {
      if (below(5) > 0) return;
      quota.room = Infinity;
      tab.store.clear();
      for (const other of tabs) edit(other, `${other.shown}!`);
      for (const other of tabs) reload(other).entered.clear();
      saved.clear();
      expect([local, ...tabs.map(({ session }) => session)].flatMap(textsIn)).toEqual([]);
    },
  };

  const log = [];
  for (let step = 0; step < steps; step++) {
    const [name, index] = [pick([...Object.keys(actions), "type", "type", "pasteOver"]), below(3)];
    log.push(`${name} ${index}`);
    actions[name](tabs[index]);
    for (const text of textsIn(local)) saved.add(text);
    const lost = (texts, tab) => {
      const reachable = reachableIn(tab);
      return [...texts].filter((text) => !carriedOn.has(text) && !reachable.includes(text));
    };
    const missing = [lost(saved, load()), ...tabs.map((tab) => lost(tab.entered, tab))].flat();
    expect(missing, `seed ${seed}: ${log.join(", ")}`).toEqual([]);
  }
  return saved.size;
}

test("every text that was ever saved is in a draft or in the history, until it is cleared", () => {
  const counts = Array.from({ length: 30 }, (_, seed) => play(seed + 1));
  expect(Math.max(...counts)).toBeGreaterThan(20);
});
