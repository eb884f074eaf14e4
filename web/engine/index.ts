// `stone-game-iv/solver`. Calls may overlap, and after any error or abort the next one works.
import { errorFor } from "./errors.js";
import { isNumberList, readOptions } from "./options.js";
import { unlessAborted } from "./slices.js";
import { SubtractionGame } from "./subtraction-game.js";
import type { Analysis, Control, Options, PilesAnalysis } from "./types.js";

export {
  StoneGameError,
  type StoneGameErrorCode,
  type StoneGameErrorReason,
  type StoneGameErrorValues,
} from "./errors.js";
export type { Analysis, Options, PilesAnalysis } from "./types.js";

/** The options, or the index that `Array.prototype.map` passes in their place. */
type Given = Options | null | number;

async function open(options?: Given): Promise<[SubtractionGame, Control]> {
  const { moves, misere, ...control } = readOptions(options);
  return [await unlessAborted(SubtractionGame.open(moves, misere), control.signal), control];
}

/** Who wins a pile of `n` stones, with which moves, and how fast. */
export async function solve(n: number, options?: Given): Promise<Analysis> {
  const [game, control] = await open(options);
  game.check("analysis", n);
  return game.run(n, control, "analyze", n);
}

/** Every pile in 0..n that the player to move loses, ascending. */
export async function losingPiles(n: number, options?: Given): Promise<Uint32Array> {
  const [game, control] = await open(options);
  game.check("table", n);
  return game.run(n, control, "losingPiles", n);
}

/** The Sprague–Grundy value of each pile in 0..n. Normal play only. */
export async function nimValues(n: number, options?: Given): Promise<Uint32Array> {
  const [game, control] = await open(options);
  game.check("nimValues", n);
  return game.run(n, control, "nimValues", n);
}

/** Who wins when each move takes from any one of several piles. Normal play only. */
export async function solvePiles(
  piles: readonly number[],
  options?: Given,
): Promise<PilesAnalysis> {
  if (!isNumberList(piles)) throw errorFor("invalid-pile", "piles-not-array");
  // Copied before the first await, so that the caller may reuse the array.
  const asked = [...piles];
  const [game, control] = await open(options);
  return game.run(0, control, "analyzePiles", asked);
}
