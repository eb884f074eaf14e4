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

/** The file's entries if every one of them is sound, and else why not. */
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
  return entries.every(isSound) ? entries : "damaged";
}
