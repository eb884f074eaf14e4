// A cache of one engine's solvers, so that switching between rules loses no work.
import type { MainModule, Solver as NativeSolver } from "@wasm/core.js";
import type { Engine } from "./engine.js";
import { isPinned } from "./pins.js";
import { keyOf, type Rules } from "./rules.js";

export type Goal = keyof MainModule["Goal"];

/** A solver with its module's `Goal` enum, whose values are valid only in that instance. */
export type Solver = NativeSolver & { goals: MainModule["Goal"] };

/** The size of the cache. It grows past this only while more solvers are pinned. */
const keptSolvers = 8;

function openSolver(core: MainModule, { moves, misere }: Rules): Solver {
  return Object.assign(new core.Solver(moves, misere), { goals: core.Goal });
}

export class Solvers {
  /** The least recently used first. */
  readonly #kept = new Map<string, Solver>();

  constructor(readonly engine: Engine<MainModule>) {}

  get crashed(): boolean {
    return this.engine.crashed;
  }

  has(key: string): boolean {
    return this.#kept.has(key) && !this.crashed;
  }

  /** The next call may free the returned solver, unless its game is pinned. */
  get(rules: Rules): Solver {
    const key = keyOf(rules);
    const solver = this.#kept.get(key) ?? this.engine.guarded((core) => openSolver(core, rules));
    this.#kept.delete(key);
    for (const [oldKey, old] of this.#kept) {
      if (this.#kept.size < keptSolvers) break;
      if (isPinned(oldKey)) continue;
      old.delete();
      this.#kept.delete(oldKey);
    }
    this.#kept.set(key, solver);
    return solver;
  }
}
