// The reader's work as one JSON file, in the format of docs/practice.md.
import { isVersion, partsOf } from "../../model/history.js";
import { attempt, fieldsOf } from "../../model/saved-state.js";
import { isItem, type Item } from "./items.js";
import type { Store } from "./store.js";

const [format, version] = ["stone-game-work", 1];
/** Well above what a browser's storage holds. The sentence saved.too-large states both. */
const [mostBytes, mostEntries] = [30_000_000, 5_000];

export type Refusal = "unreadable" | "too-large" | "foreign" | "newer" | "damaged";

export function workFile(store: Store): string {
  const entries = Object.fromEntries(store.keys.sort().map((key) => [key, store.item(key)]));
  return JSON.stringify({ format, version, entries }, null, 2);
}

function isSound(entry: [string, unknown]): entry is [string, Item] {
  const [key, item] = entry;
  if (!isItem(item)) return false;
  const { kind } = partsOf(key);
  if (kind === "draft") return typeof item.value === "string";
  return kind !== "history" || isVersion(item.value);
}

/** The type of an entry's value, by the first word of its key. */
const types: Record<string, RegExp> = {
  string: /^(draft |editor |language$|own-game name )/,
  number: /^(hints|prediction) /,
  boolean: /^done /,
  object: /^(history|match|quiz|build|play-options|figure|input|own-game(?! name ))( |$)/,
};

/** Nothing would ever read an entry with an unknown key, or a value of the wrong type. */
const isUsable = ([key, { value }]: [string, Item]): boolean =>
  value !== null && (types[typeof value]?.test(key) ?? false);

/** The file's usable entries if every entry is sound, and else why not. */
export async function readWorkFile(file: Blob): Promise<[string, Item][] | Refusal> {
  if (file.size > mostBytes) return "too-large";
  const json = await file.text().catch(() => undefined);
  if (json === undefined) return "unreadable";
  const parsed = attempt((): unknown => JSON.parse(json));
  if (parsed === undefined) return json.includes(format) || !json.trim() ? "damaged" : "foreign";
  const given = fieldsOf(parsed);
  if (given.format !== format) return "foreign";
  if (typeof given.version === "number" && given.version > version) return "newer";
  const isObject = given.entries instanceof Object && !Array.isArray(given.entries);
  if (given.version !== version || !isObject) return "damaged";
  const entries = Object.entries(fieldsOf(given.entries));
  if (entries.length > mostEntries) return "too-large";
  return entries.every(isSound) ? entries.filter(isUsable) : "damaged";
}
