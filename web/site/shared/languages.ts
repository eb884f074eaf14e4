// The languages that we ship, and what a game is called in each.
import { nameIn } from "../../games/names.js";
import { descriptorOf, gameNames } from "../../model/games.js";

/** Each has its pages in a folder of that name. */
export const translatedTags = Object.keys(descriptorOf(gameNames[0])?.name ?? {}).filter(
  (tag) => tag !== "en",
);

/** A language's name for itself, as a menu lists it: "Español" for es. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** An invalid tag gets the English name, as it gets an English widget. */
export function titleIn(tag: string, game: string): string {
  try {
    return nameIn(tag, game);
  } catch {
    return nameIn("en", game);
  }
}
