// The languages that we ship, as their translations name them.
import { fallbacksOf, localeOf } from "../text/language.js";

interface Names {
  /** The language's name for itself. */
  name: string;
  /** The game's name in it. */
  title: string;
}

const english: Names = { name: "English", title: "Stone Game IV" };
const files = import.meta.glob<Names>("../text/*/about.json", { import: "default", eager: true });

/** By tag. Each has its pages in a folder of that name. */
export const translated: Record<string, Names> = Object.fromEntries(
  Object.entries(files).map(([path, names]) => [path.split("/").at(-2) ?? "", names]),
);

export const shippedLanguages: Record<string, Names> = { en: english, ...translated };

/** The game's name, in the language that a widget speaks under this tag. */
export function titleIn(tag: string): string {
  try {
    const fallbacks = fallbacksOf(localeOf(tag));
    const found = Object.entries(translated).find(([own]) => fallbacks.includes(own.toLowerCase()));
    return (found?.[1] ?? english).title;
  } catch {
    // The tag is invalid.
    return english.title;
  }
}
