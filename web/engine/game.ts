// One set of rules, and the way from the page to everything that C++ knows about them.
import create from "@wasm/core.js";
import type { Move, Period, PileTrace, Solver } from "@wasm/lessons.js";
import { sharedEngine, type Engine, type Rules } from "./engine.js";
import { StoneGameError, throwRefusal } from "./errors.js";
import type { Goal, JobArguments, JobName, JobResult } from "./jobs.js";
import { localLane } from "./lane.js";
import { quickPile } from "./limits.js";
import { startEngine } from "./load.js";
import type { Control } from "./types.js";
import { workerLane } from "./worker-lane.js";

export type { Move, Period, PileTrace } from "@wasm/lessons.js";

const startCore = (): Promise<Engine> => startEngine(create, "stone-game.wasm");
const quickEngine = sharedEngine(startCore);
const quickLane = localLane(quickEngine);
// Long work has an instance of its own even without a worker: running out of memory ends only it.
const longLane = workerLane(localLane(sharedEngine(startCore)));

/** Answers at once from a solver that has reached `goal`, or gets there first if it was dropped. */
export function solverAt(engine: Engine, rules: Rules, goal: Goal, pile: number): Solver {
  const solver = engine.solver(rules);
  throwRefusal(solver.check(goal, pile));
  while (solver.advance(goal, pile) < 1);
  return solver;
}

export class Game {
  private constructor(
    private readonly engine: Engine,
    readonly rules: Rules,
    /** Whether the moves are numbers only, so that the game has a period. */
    readonly finite: boolean,
  ) {}

  static async open(moves: string, misere: boolean): Promise<Game> {
    const engine = await quickEngine();
    const { error, name, finite } = engine.module.readMoveSet(moves);
    throwRefusal(error);
    return new Game(engine, { moves: name as string, misere }, finite);
  }

  get classic(): boolean {
    return this.rules.moves === "squares" && !this.rules.misere;
  }

  get tableLimit(): number {
    return this.engine.solver(this.rules).tableLimit();
  }

  /** Throws if `pile` is no pile, or is past the limit for `goal`. */
  check(goal: Goal, pile: unknown): void {
    if (typeof pile !== "number")
      throw new StoneGameError("invalid-pile", "The pile is not a number.");
    throwRefusal(this.engine.solver(this.rules).check(goal, pile));
  }

  /** Runs a job that needs the piles up to `size`: here if they are few, else in the worker. */
  run<Name extends JobName>(
    size: number,
    control: Control,
    job: Name,
    ...args: JobArguments<Name>
  ): Promise<JobResult<Name>> {
    const lane = size > quickPile ? longLane : quickLane;
    return lane({ rules: this.rules, job, args }, control) as Promise<JobResult<Name>>;
  }

  /** Most periods show early, and need no worker. */
  async findPeriod(control: Control): Promise<Period | null> {
    return (
      (await this.run(quickPile, control, "period", quickPile)) ??
      this.run(Infinity, control, "period", Infinity)
    );
  }

  // For drawing frames. They answer at once for piles up to one that a job here has reached.

  wins(pile: number): boolean {
    return solverAt(this.engine, this.rules, "table", pile).wins(pile);
  }

  trace(pile: number): PileTrace {
    return solverAt(this.engine, this.rules, "table", pile).trace(pile);
  }

  moves(pile: number): Move[] {
    return solverAt(this.engine, this.rules, "analysis", pile).moves(pile);
  }
}
