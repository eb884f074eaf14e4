// The built-in games of cpp/related.
import type { Judge } from "@wasm/games.js";
import { throwIfError } from "./error-values.js";
import { gamesEngine } from "./games-module.js";
import { unlessAborted } from "./slices.js";
import { scorings, SolvedGame, type Scoring, type Solution } from "./solved-game.js";
import type { Control } from "./types.js";

export interface GameDescription {
  parameters: { name: string; isRow: boolean }[];
  readonly judges: Judge[];
  /** Throws if the input is invalid. */
  check(input: readonly number[]): void;
}

export async function describeGame(game: string): Promise<GameDescription> {
  const { module } = await gamesEngine();
  return {
    parameters: module
      .parametersOf(game)
      .map(({ name, mostItems }) => ({ name, isRow: mostItems > 0 })),
    // A getter, because making the test cases takes longer than most solves.
    get judges() {
      return module.judgesOf(game);
    },
    check: (input) => throwIfError(module.checkInput(game, input)),
  };
}

/** `input` is a row of numbers, or the judge's arguments in order. */
export async function openRelated(
  game: string,
  input: readonly number[],
  control: Control,
): Promise<SolvedGame> {
  const engine = await unlessAborted(gamesEngine(), control.signal);
  const { module } = engine;
  throwIfError(module.checkInput(game, input));
  const scoring = scorings.find(
    (name) => module.Scoring[name] === module.scoringOf(game),
  ) as Scoring;
  const native = engine.guarded(() => module.openGame(game, input));
  return new SolvedGame(engine, native, scoring, module.axesOf(game)).solved(control);
}

/** Opens a game only for its solution. */
export async function solveRelated(...given: Parameters<typeof openRelated>): Promise<Solution> {
  const solved = await openRelated(...given);
  const solution = solved.solution();
  solved.close();
  return solution;
}
