// The games' names, for titles and exports. Each key is the game's name in an attribute.
import { catalogue } from "../text/catalogue.js";

export const text = catalogue("games", {
  "stone-game-iv": "Stone Game IV",
  "stone-game": "Stone Game",
  "stone-game-ii": "Stone Game II",
  "can-i-win": "Can I Win",
  "guess-number": "Guess Number II",
  "divisor-game": "Divisor Game",
  "stone-game-iii": "Stone Game III",
  "stone-game-vii": "Stone Game VII",
});

/** "stone-game-ii" gives "Stone Game II". */
const capitalised = (game: string): string =>
  game.replaceAll("-", " ").replace(/\b[ivx]+\b|\b\w/g, (letters) => letters.toUpperCase());

/** In the reader's language. A game that is not listed is named after its attribute. */
export function nameOfGame(game: string): string {
  return Object.hasOwn(text, game) ? text[game as keyof typeof text] : capitalised(game);
}
