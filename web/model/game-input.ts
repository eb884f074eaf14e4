// Converts settings to the input of a game of cpp/related.
import { inputsOf } from "./games.js";
import { rowOf } from "./setting-types.js";
import type { Settings } from "./settings.js";

/** A similar problem's input as C++ takes it: a row of piles, or the judge's arguments in order. */
export function inputOf(settings: Settings): number[] {
  return inputsOf(settings.game).flatMap((name) =>
    name === "values" ? rowOf(settings.values ?? "") : settings[name],
  );
}
