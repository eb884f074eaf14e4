// Stone Game IV under one set of rules. Every call to its C++ solver goes through here.
import type { Move, Period, PileTrace } from "@wasm/core.js";
import { startCore } from "./core-module.js";
import { shared } from "./engine.js";
import { throwIfError } from "./error-values.js";
import { errorFor } from "./errors.js";
import { localExecutor } from "./executor.js";
import type { JobArguments, JobName, JobResult } from "./jobs.js";
import { limits } from "./limits.js";
import { pin } from "./pins.js";
import type { Rules } from "./rules.js";
import { Solvers, type Goal, type Solver } from "./solvers.js";
import type { Control } from "./types.js";
import { WorkerExecutor } from "./worker-executor.js";

export type { Move, Period, PileTrace, Rules };

const startSolvers = async (): Promise<Solvers> => new Solvers(await startCore());
const quickSolvers = shared(startSolvers);
const quickExecutor = localExecutor(quickSolvers);
// Long work gets its own engine instance even without a worker, so that running out of memory ends
// only that instance.
const longExecutor = new WorkerExecutor(localExecutor(shared(startSolvers)));

/** Up to the limit for game lengths, solving is cheap enough for the page's thread. */
const isLong = (pile: number): boolean => pile > limits.gameLengthPile;

export class SubtractionGame {
  /** Whether this is Stone Game IV itself. */
  readonly classic: boolean;
  /** Whether the moves are numbers only, so that the game has a period. */
  readonly finite: boolean;
  readonly families: string[];
  /** The takes that belong to none of the families, ascending. */
  readonly listed: number[];
  readonly smallestTake: number;
  readonly tableLimit: number;

  private constructor(
    private readonly solvers: Solvers,
    readonly rules: Rules,
  ) {
    const { solver } = this;
    this.classic = solver.isClassic();
    this.finite = solver.isFinite();
    this.families = solver.families();
    this.listed = [...solver.listed()];
    this.smallestTake = solver.smallestTake();
    this.tableLimit = solver.tableLimit();
  }

  static async open(moves: string, misere: boolean): Promise<SubtractionGame> {
    const solvers = await quickSolvers();
    throwIfError(solvers.engine.guarded((core) => core.checkMoveSet(moves)));
    const name = solvers.engine.guarded((core) => core.moveSetName(moves));
    return new SubtractionGame(solvers, { moves: name, misere });
  }

  /**
   * The solver on the page's thread. Only for web/engine, which must not keep it: it may be freed.
   */
  get solver(): Solver {
    return this.solvers.get(this.rules);
  }

  /** Throws if `pile` is no pile, or is past the limit for `goal`. */
  check(goal: Goal, pile: unknown): void {
    if (typeof pile !== "number") throw errorFor("invalid-pile", "pile-not-number");
    const { solver } = this;
    throwIfError(solver.check(solver.goals[goal], pile));
  }

  /** Throws unless nim-values can decide a game of these piles. */
  checkPiles(piles: readonly number[]): void {
    throwIfError(this.solver.checkPiles(piles));
  }

  /**
   * Keeps the solver from being freed until the returned function is called. If `pile` needs the
   * worker, keeps that too.
   */
  pin(pile = 0): () => void {
    const releaseSolver = pin(this.rules);
    const releaseWorker = isLong(pile) ? longExecutor.keepAlive() : undefined;
    return () => {
      releaseSolver();
      releaseWorker?.();
    };
  }

  /**
   * Runs a job that needs the piles up to `size`: on this thread if they are few, else in the
   * worker.
   */
  run<Name extends JobName>(
    size: number,
    control: Control,
    job: Name,
    ...args: JobArguments<Name>
  ): Promise<JobResult<Name>> {
    const task = { rules: this.rules, size, job, args };
    const result = isLong(size) ? longExecutor.run(task, control) : quickExecutor(task, control);
    return result as Promise<JobResult<Name>>;
  }

  /** Tries this thread first, since most periods appear early and need no worker. */
  async findPeriod(control: Control): Promise<Period | null> {
    return (
      (await this.run(limits.gameLengthPile, control, "period", limits.gameLengthPile)) ??
      this.run(Infinity, control, "period", Infinity)
    );
  }

  // Synchronous calls for drawing frames. A job on this thread must already have solved the pile.

  wins(pile: number): boolean {
    return this.#solverAt("table", pile).wins(pile);
  }

  trace(pile: number): PileTrace {
    return this.#solverAt("table", pile).trace(pile);
  }

  moves(pile: number): Move[] {
    return this.#solverAt("analysis", pile).moves(pile);
  }

  /** A game that was not pinned may have to be solved again first. */
  #solverAt(goal: Goal, pile: number): Solver {
    const { solver } = this;
    throwIfError(solver.check(solver.goals[goal], pile));
    while (solver.advance(solver.goals[goal], pile) < 1);
    return solver;
  }
}
