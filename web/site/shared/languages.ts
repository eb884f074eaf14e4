// The languages that we ship, and what a game is called in each.
import { nameOfGame } from "../../games/games.en.js";
import {
  english,
  fallbacksOf,
  inLanguage,
  localeOf,
  type Language,
  type Messages,
} from "../../text/language.js";
import { languagesIn } from "../../text/translation-files.js";

const translated = languagesIn(
  import.meta.glob<Messages>("../../games/games.*.json", { import: "default", eager: true }),
);

/** Each has its pages in a folder of that name. */
export const translatedTags = translated.map(({ locale }) => locale);

/** A language's name for itself, as a menu lists it: "Español" for es. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The language that a widget speaks under this tag, with only the games' names. */
function languageFor(tag: string): Language {
  try {
    const fallbacks = fallbacksOf(localeOf(tag));
    return translated.find(({ locale }) => fallbacks.includes(locale.toLowerCase())) ?? english;
  } catch {
    // The tag is invalid.
    return english;
  }
}

export const titleIn = (tag: string, game: string): string =>
  inLanguage(languageFor(tag), () => nameOfGame(game));
