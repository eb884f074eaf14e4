// One instance of a C++ module.
import { errorFor, type StoneGameError } from "./errors.js";
import { runInSlices, type Work } from "./slices.js";
import type { Control } from "./types.js";

/** The function that Emscripten writes for a module. */
export type Glue<Module> = (options: unknown) => Promise<Module>;

export class Engine<Module> {
  /** C++ aborts when memory runs out, and the instance is then of no more use. */
  crashed = false;
  module!: Module;

  /** Without `compiled`, `create` must be the JavaScript build. */
  static start<Module>(
    create: Glue<Module>,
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

  async run<T>(work: Work<T>, control: Control): Promise<T> {
    try {
      return await runInSlices(() => this.guarded(() => work.next()), control);
    } finally {
      if (!this.crashed) work.return(undefined as T);
    }
  }

  /** Makes a call that may run out of memory. */
  guarded<T>(call: (module: Module) => T): T {
    let cause: unknown;
    try {
      if (!this.crashed) return call(this.module);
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
  return errorFor("out-of-memory", "out-of-memory", { cause });
}

/** Gives one instance to all callers, and starts another after a failed start or a crash. */
export function shared<Instance extends { crashed: boolean }>(
  start: () => Promise<Instance>,
): () => Promise<Instance> {
  let starting: Promise<Instance> | undefined;
  let instance: Instance | undefined;
  return () => {
    if (instance?.crashed) starting = instance = undefined;
    return (starting ??= start().then(
      (started) => (instance = started),
      (error: unknown) => {
        starting = undefined;
        throw error;
      },
    ));
  };
}
