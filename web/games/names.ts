// The games' names, for titles and exports.
import { descriptorOf } from "../model/games.js";
import { fallbacksOf, language, localeOf, type Messages } from "../text/language.js";

/** "my-game-ii" gives "My Game II". */
const capitalised = (game: string): string =>
  game.replaceAll("-", " ").replace(/\b[ivx]+\b|\b\w/g, (letters) => letters.toUpperCase());

/** A registered game is named after its attribute. Throws a `RangeError` for a bad `tag`. */
export function nameIn(tag: string, game: string): string {
  const names = descriptorOf(game)?.name ?? {};
  const wanted = [...fallbacksOf(localeOf(tag)), "en"];
  const found = wanted.flatMap((fallback) =>
    Object.entries(names).filter(([own]) => own.toLowerCase() === fallback),
  );
  return found[0]?.[1] ?? capitalised(game);
}

/** In the reader's language. An author's catalogue may rename a game, under the key `games`. */
export function nameOfGame(game: string): string {
  const { translations, locale } = language();
  const renamed = translations
    .map(({ games }) => (games as Messages | undefined)?.[game])
    .find((name) => typeof name === "string");
  return renamed ?? nameIn(locale, game);
}
