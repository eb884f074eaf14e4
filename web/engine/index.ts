// `stone-game-iv/solver`. Calls may overlap, and after any error or abort the next one works.
import { StoneGameError } from "./errors.js";
import { Game } from "./game.js";
import { unlessAborted } from "./slices.js";
import type { Analysis, Options, PilesAnalysis } from "./types.js";

export { StoneGameError, type StoneGameErrorCode } from "./errors.js";
export type { Analysis, Options, PilesAnalysis } from "./types.js";

function isNumberList(value: unknown): value is number[] {
  return Array.isArray(value) && Array.from(value).every((item) => typeof item === "number");
}

function movesAsText(moves: unknown): string {
  if (typeof moves === "string") return moves;
  if (!isNumberList(moves) || !moves.every(Number.isFinite)) {
    throw new StoneGameError(
      "invalid-moves",
      "The moves must be text or an array of whole numbers.",
    );
  }
  // Plain digits: String(1e21) has an exponent, and String(1e-7) a dash.
  return moves
    .map((take) =>
      take.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 17 }),
    )
    .join();
}

async function open({ moves = "squares", misere = false, signal }: Options): Promise<Game> {
  if (typeof misere !== "boolean")
    throw new StoneGameError("invalid-moves", "misere must be true or false.");
  return unlessAborted(Game.open(movesAsText(moves), misere), signal);
}

/** Who wins a pile of `n` stones, with which moves, and how fast. */
export async function solve(n: number, options: Options = {}): Promise<Analysis> {
  const game = await open(options);
  game.check("analysis", n);
  return game.run(n, options, "analyze", n);
}

/** Every pile in 0..n that the player to move loses, ascending. */
export async function losingPiles(n: number, options: Options = {}): Promise<Uint32Array> {
  const game = await open(options);
  game.check("table", n);
  return game.run(n, options, "losingPiles", n);
}

/** The Sprague–Grundy value of each pile in 0..n. Normal play only. */
export async function nimValues(n: number, options: Options = {}): Promise<Uint32Array> {
  const game = await open(options);
  game.check("nimValues", n);
  return game.run(n, options, "nimValues", n);
}

/** Who wins when each move takes from any one of several piles. Normal play only. */
export async function solvePiles(
  piles: readonly number[],
  options: Options = {},
): Promise<PilesAnalysis> {
  if (!isNumberList(piles))
    throw new StoneGameError("invalid-pile", "The piles must be an array of numbers.");
  // Copied before the first await, so that the caller may reuse the array.
  const asked = [...piles];
  return (await open(options)).run(0, options, "analyzePiles", asked);
}
