import type { Language, Messages } from "./language.js";

/** Reads a translation's path, such as "../views/play/play.es.json". */
export function translationFile(path: string): { file: string; tag: string } {
  const [file = "", tag = ""] = path.slice(path.lastIndexOf("/") + 1).split(".");
  return { file, tag };
}

/** One language for each tag among translations that are already loaded, and keyed by their paths. */
export function languagesIn(files: Record<string, Messages>): Language[] {
  const all = Object.entries(files).map(([path, messages]) => ({
    ...translationFile(path),
    messages,
  }));
  return [...new Set(all.map(({ tag }) => tag))].map((locale) => ({
    locale,
    translations: all.filter(({ tag }) => tag === locale).map(({ messages }) => messages),
  }));
}
