// An editor's history: each text that was replaced or deleted, whole. Every version is an entry of
// its own, named after its text, so two tabs or two devices can add theirs without a conflict.
import { hashOf } from "./hash.js";
import { fieldsOf, type Entries, type SavedState } from "./saved-state.js";

export interface Version {
  /** When it left the editor, in milliseconds since 1970. */
  time: number;
  /** That of the draft which held it. */
  language: string;
  text: string;
}

const mostVersions = 100;
/** Long versions have a bound of their own, so that they neither fill the storage nor push code out. */
const [longVersion, mostLongVersions] = [30_000, 3];

export const draftKey = (problem: string, language: string): string =>
  `draft ${problem} ${language}`;

export const versionKey = (problem: string, text: string): string =>
  `history ${problem} ${String(text.length)}-${hashOf(text)}`;

/** The parts of a draft's or a version's key. The name of a registered game may hold spaces. */
export function partsOf(key: string): { kind?: string; problem: string; name: string } {
  const {
    kind,
    problem = "",
    name = "",
  } = /^(?<kind>draft|history) (?<problem>.+) (?<name>\S+)$/s.exec(key)?.groups ?? {};
  return { ...(kind && { kind }), problem, name };
}

export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export function isVersion(value: unknown): value is Version {
  const { time, language, text } = fieldsOf(value);
  return isTime(time) && typeof language === "string" && typeof text === "string";
}

export const versionKeys = (entries: Entries, problem: string): string[] =>
  entries.keys.filter((key) => key.startsWith("history ") && partsOf(key).problem === problem);

/** The newest first. */
export function versionsOf(entries: Entries, problem: string): (Version & { key: string })[] {
  return versionKeys(entries, problem)
    .flatMap((key) => {
      const version = entries.read(key);
      return isVersion(version) ? { ...version, key } : [];
    })
    .sort((a, b) => b.time - a.time);
}

/**
 * Puts `text`, which the draft `key` holds or held, into the history. `time` is for a text from
 * elsewhere. Without it, the version is the newest, even if the clock has been set back.
 */
export function keepVersion(entries: Entries, key: string, text: unknown, time?: number): void {
  if (typeof text !== "string" || !text.trim()) return;
  const { problem, name: language } = partsOf(key);
  const before = versionsOf(entries, problem);
  if (time !== undefined && before.some((version) => version.text === text)) return;
  time ??= Math.max(Date.now(), (before[0]?.time ?? 0) + 1);
  entries.write(versionKey(problem, text), { time, language, text } satisfies Version);

  const all = versionsOf(entries, problem);
  const long = all.filter((version) => version.text.length > longVersion);
  const short = all.filter((version) => !long.includes(version));
  for (const oldest of [...short.slice(mostVersions), ...long.slice(mostLongVersions)])
    entries.write(oldest.key, null);
}

/** The way to change a draft, for anything but the keyboard. Null deletes it. */
export function replaceDraft(entries: Entries, key: string, text: string | null): void {
  const old = entries.read(key);
  if (old !== text) keepVersion(entries, key, old);
  entries.write(key, text);
}

/** `SavedState.restore`, with the drafts that it replaces kept. */
export function restoreWithHistory(saved: SavedState, state: unknown): boolean {
  const drafts = Object.keys(fieldsOf(state))
    .filter((key) => partsOf(key).kind === "draft")
    .map((key) => ({ key, old: saved.read(key) }));
  if (!saved.restore(state)) return false;
  for (const { key, old } of drafts) {
    const text = saved.read(key);
    if (text === old) continue;
    keepVersion(saved, key, old);
    // Release 1.2 joined the replaced drafts into one, called "earlier".
    const { problem, name } = partsOf(key);
    if (name === "earlier") keepVersion(saved, draftKey(problem, "text"), text, Date.now());
  }
  return true;
}
