// One instance of the C++ module. It owns every Embind handle, so callers free nothing.
import type { Core } from "@wasm/core.js";
import type { Solver } from "@wasm/lessons.js";
import { StoneGameError } from "./errors.js";
import { runInSlices, type Work } from "./slices.js";
import type { Control } from "./types.js";

/** A game, with its move set in the spelling that `readMoveSet` gives. */
export interface Rules {
  moves: string;
  misere: boolean;
}

export type Factory<Module> = (options: unknown) => Promise<Module>;

/** Idle solvers kept, so that switching between rules loses no work. */
const keptSolvers = 8;

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types `module` for callers
export class Engine<Module extends Core = Core> {
  /** C++ aborts when memory runs out, and the instance is then of no more use. */
  crashed = false;
  module!: Module;
  /** The least recently used first. */
  readonly #solvers = new Map<string, { solver: Solver; jobs: number }>();

  /** Without `compiled`, `create` must be the JavaScript build. */
  static start<Module extends Core>(
    create: Factory<Module>,
    compiled?: WebAssembly.Module,
  ): Promise<Engine<Module>> {
    const engine = new Engine<Module>();
    return new Promise((resolve, reject) => {
      const instantiateWasm =
        compiled &&
        ((imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
          WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
          return {};
        });
      create({
        instantiateWasm,
        onAbort: () => (engine.crashed = true),
        printErr: () => undefined,
      }).then((module) => {
        engine.module = module;
        resolve(engine);
      }, reject);
    });
  }

  /** For use at once: the next call may free it. */
  solver(rules: Rules): Solver {
    return this.#entry(rules).solver;
  }

  async run<T>(rules: Rules, job: (solver: Solver) => Work<T>, control: Control): Promise<T> {
    const entry = this.#guarded(() => this.#entry(rules));
    const work = job(entry.solver);
    entry.jobs++;
    try {
      return await runInSlices(() => this.#guarded(() => work.next()), control);
    } finally {
      entry.jobs--;
      if (!this.crashed) work.return(undefined as T);
    }
  }

  #entry({ moves, misere }: Rules): { solver: Solver; jobs: number } {
    const key = `${moves} ${String(misere)}`;
    const entry = this.#solvers.get(key) ?? {
      solver: new this.module.Solver(moves, misere),
      jobs: 0,
    };
    this.#solvers.delete(key);
    for (const [oldKey, old] of this.#solvers) {
      if (this.#solvers.size < keptSolvers) break;
      if (old.jobs > 0) continue;
      old.solver.delete();
      this.#solvers.delete(oldKey);
    }
    this.#solvers.set(key, entry);
    return entry;
  }

  #guarded<T>(call: () => T): T {
    let cause: unknown;
    try {
      if (!this.crashed) return call();
    } catch (error) {
      // A trap in C++, or a result too large for JavaScript to allocate.
      this.crashed ||= /^(Runtime|Range)Error$/.test((error as Error).name);
      if (!this.crashed) throw error;
      cause = error;
    }
    throw outOfMemory(cause);
  }
}

export function outOfMemory(cause: unknown): StoneGameError {
  return new StoneGameError(
    "out-of-memory",
    "This device ran out of memory. A smaller pile will work.",
    { cause },
  );
}

/** Gives one engine to all callers, and starts another after a failed start or a crash. */
export function sharedEngine<Module extends Core>(
  start: () => Promise<Engine<Module>>,
): () => Promise<Engine<Module>> {
  let starting: Promise<Engine<Module>> | undefined;
  let engine: Engine<Module> | undefined;
  return () => {
    if (engine?.crashed) starting = engine = undefined;
    return (starting ??= start().then(
      (started) => (engine = started),
      (error: unknown) => {
        starting = undefined;
        throw error;
      },
    ));
  };
}
