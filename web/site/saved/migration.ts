// Brings in the work that earlier releases saved. It only copies their items, which a tab of such a
// release, or another copy of the site, may still be using.
import { partsOf, versionKey } from "../../model/history.js";
import { attempt, fieldsOf, type Entries } from "../../model/saved-state.js";
import { Items, type Item, type Storages } from "./items.js";
import { addPaste, merge } from "./merge.js";
import type { Store } from "./store.js";

const oldPrefix = "stone-game:1:";

/** Today's entries for one of release 1.2. `old` holds the rest of that release's. */
function converted(key: string, { time, value }: Item, old: Items): [string, Item][] {
  const { problem, name } = partsOf(key.replace(/^displaced /, ""));
  if (name === "earlier" || key.startsWith("displaced ")) {
    // "earlier" joined its drafts with blank lines, which code holds too, so it stays in one piece.
    const language = name === "earlier" ? "text" : name;
    const texts = [value].flat().filter((text) => typeof text === "string");
    return texts.map((text) => [
      versionKey(problem, text),
      { time, value: { time, language, text } },
    ]);
  }
  if (key.startsWith("play-options ")) return [];

  let [own, figures] = [value, value];
  const game = /^match \{"game":"([^"]*)"/.exec(key)?.[1];
  if (key.startsWith("match ")) {
    const options = fieldsOf(old.get(`play-options ${game ?? "stone-game-iv"}`)?.value);
    own = { ...fieldsOf(value), options };
    figures = { ...fieldsOf(value), options: { ...options, hints: false } };
  }
  const entries: [string, Item][] = [[key, { time, value: own }]];
  // The lesson's figures shared these with its first widget.
  if (/^(match |quiz |build$)/.test(key) && !game)
    entries.push([`figure ${key}`, { time, value: figures }]);
  return entries;
}

export function migrate(store: Store, { local, session }: Storages): void {
  const [shared, own] = [new Items(local, oldPrefix), new Items(session, oldPrefix)];
  /** Returns the time of the newest item. */
  const bringIn = (items: Items, since: number): number => {
    let newest = since;
    for (const key of items.keys) {
      const item = items.get(key);
      if (!item || item.time <= since) continue;
      merge(store, converted(key, item, shared));
      newest = Math.max(newest, item.time);
    }
    return newest;
  };
  // A tab's own copies of its drafts were what it showed, so they come first.
  bringIn(own, 0);
  own.clear();
  const since = store.marks.get("migrated")?.time ?? 0;
  const time = bringIn(shared, since);
  if (time > since && store.unsavedKeys.length === 0)
    store.marks.set("migrated", { time, value: true });
}

export function forgetOldWork({ local }: Storages): void {
  new Items(local, oldPrefix).clear();
}

/**
 * Release 1.0 kept each page's paste in sessionStorage, under `path`, that of the English page.
 * `problem` is the one that this page shows.
 */
export function takeOverPastes(store: Entries, path: string, problem: string): void {
  const start = `stone-game-paste ${path.replace(/[^/]*$/, "")}`;
  attempt(() => {
    for (const key of Object.keys(sessionStorage).filter((one) => one.startsWith(start))) {
      const page = key.slice(start.length).replace(/\.html$/, "") || "stone-game-iv";
      const owner = key === `stone-game-paste ${path}` ? problem : page;
      const paste = sessionStorage.getItem(key);
      sessionStorage.removeItem(key);
      if (paste) addPaste(store, owner, paste);
    }
  });
}
