// `stone-game-iv/related`: the similar problems. Calls may overlap, and there is nothing to free.
import { errorFor } from "./errors.js";
import { isNumberList, readOptions } from "./options.js";
import { describeGame, solveRelated } from "./related-games.js";
import { unlessAborted } from "./slices.js";

import type { Control, RelatedAnalysis } from "./types.js";

export { StoneGameError, type StoneGameErrorCode } from "./errors.js";
export type { Control as RelatedOptions, RelatedAnalysis } from "./types.js";

/** The options, or the index that `Array.prototype.map` passes in their place. */
type Given = Control | null | number;

/** `values` are the judge's arguments, which may come from untyped code. */
async function solve<Result>(game: string, values: unknown[], options?: Given): Promise<Result> {
  // Copied before the first await, so that the caller may reuse an array.
  const copies = values.map((value) => (isNumberList(value) ? [...value] : value));
  const control = readOptions(options);
  const { parameters } = await unlessAborted(describeGame(game), control.signal);
  for (const [index, { isRow }] of parameters.entries()) {
    if (isRow && !isNumberList(copies[index])) throw errorFor("invalid-pile", "piles-not-array");
    if (!isRow && typeof copies[index] !== "number")
      throw errorFor("invalid-pile", "input-not-number");
  }
  return (await solveRelated(game, copies.flat() as number[], control)) as Result;
}

/** LeetCode 877 and 486. `value` is the first player's lead, and `answer` whether it is at least 0. */
export function stoneGame(
  values: readonly number[],
  options?: Given,
): Promise<RelatedAnalysis<boolean, "left" | "right">> {
  return solve("stone-game", [values], options);
}

/** LeetCode 1140. The first player's stones; a move is how many piles to take. */
export function stoneGameII(
  values: readonly number[],
  options?: Given,
): Promise<RelatedAnalysis<number, number>> {
  return solve("stone-game-ii", [values], options);
}

/** LeetCode 464. `value` is 1 or 0, and `bestMoves` are the numbers that win. */
export function canIWin(
  max: number,
  total: number,
  options?: Given,
): Promise<RelatedAnalysis<boolean, number>> {
  return solve("can-i-win", [max, total], options);
}

/** LeetCode 375. The money that is always enough; a move is a first guess. */
export function guessNumber(n: number, options?: Given): Promise<RelatedAnalysis<number, number>> {
  return solve("guess-number", [n], options);
}

/** LeetCode 1025. `value` is 1 or 0, and `bestMoves` are the divisors that win. */
export function divisorGame(n: number, options?: Given): Promise<RelatedAnalysis<boolean, number>> {
  return solve("divisor-game", [n], options);
}

/** LeetCode 1406. `value` is Alice's lead; a move is how many stones to take. */
export function stoneGameIII(
  values: readonly number[],
  options?: Given,
): Promise<RelatedAnalysis<"Alice" | "Bob" | "Tie", number>> {
  return solve("stone-game-iii", [values], options);
}

/** LeetCode 1690. The first player's lead; a move is the end to remove a stone from. */
export function stoneGameVII(
  values: readonly number[],
  options?: Given,
): Promise<RelatedAnalysis<number, "left" | "right">> {
  return solve("stone-game-vii", [values], options);
}
