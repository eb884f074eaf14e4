// Converts settings to a game's input.
import { inputsOf } from "./games.js";
import { rowOf } from "./setting-types.js";
import type { Settings } from "./settings.js";

/** A built-in game's input as numbers: a row of piles, or the judge's arguments in order. */
export function inputOf(settings: Settings): number[] {
  return inputsOf(settings.game).flatMap((name) =>
    name === "values" || name === "position" ? rowOf(settings[name] ?? "") : settings[name],
  );
}
