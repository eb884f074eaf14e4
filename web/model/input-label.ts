import { text } from "../text/en/shell.js";
import type { GameName, InputName } from "./games.js";

/** The label of a similar problem's field. Only in Guess Number is `n` the largest of a range. */
export const inputLabel = (name: InputName, game: GameName): string =>
  name === "n" && game !== "guess-number" ? text.number : text.inputs[name];
