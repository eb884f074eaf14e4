// The languages that we ship, as their translations name them.
import { nameOfGame } from "../text/en/games.js";
import {
  english,
  fallbacksOf,
  inLanguage,
  localeOf,
  type Language,
  type Messages,
} from "../text/language.js";

interface Names {
  /** The language's name for itself. */
  name: string;
}

const files = import.meta.glob<Names>("../text/*/about.json", { import: "default", eager: true });

/** By tag. Each has its pages in a folder of that name. */
export const translated: Record<string, Names> = Object.fromEntries(
  Object.entries(files).map(([path, names]) => [path.split("/").at(-2) ?? "", names]),
);

export const shippedLanguages: Record<string, Names> = { en: { name: "English" }, ...translated };

const gameNames = import.meta.glob<Messages>("../text/*/games.json", {
  import: "default",
  eager: true,
});

/** The language that a widget speaks under this tag, with only the games' names. */
function languageFor(tag: string): Language {
  try {
    const fallbacks = fallbacksOf(localeOf(tag));
    const locale = Object.keys(translated).find((own) => fallbacks.includes(own.toLowerCase()));
    const games = gameNames[`../text/${locale ?? ""}/games.json`];
    return locale && games ? { locale, translations: [{ games }] } : english;
  } catch {
    // The tag is invalid.
    return english;
  }
}

export const titleIn = (tag: string, game: string): string =>
  inLanguage(languageFor(tag), () => nameOfGame(game));
