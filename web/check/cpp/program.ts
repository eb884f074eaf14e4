// One instance of a compiled solution, with its own memory and globals.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Argument } from "../../games/judge.js";
import { longestValue } from "../sandbox/limits.js";
import type { Returned } from "../sandbox/protocol.js";
import type { Print } from "../sandbox/worker/judge.js";

/** The program has stopped itself. `kind` is one of those in harness.hpp. */
export class Crash extends Error {
  constructor(
    readonly kind: string,
    lastWords = "",
  ) {
    super(lastWords);
  }
}

export class OutOfSteps extends Error {}

interface Exports {
  memory: WebAssembly.Memory;
  allow_steps(count: number): number;
}

export interface ProgramOptions {
  print?: Print;
  /** More functions for the program to import. */
  imports?: (program: Program) => WebAssembly.ModuleImports;
  /** For the initialisers of its globals, if it counts steps. */
  steps?: number;
}

export class Program {
  /** What the program has pushed, and nothing has taken yet. */
  readonly values: Returned[] = [];
  readonly #exports: Exports & WebAssembly.Exports;
  #numbers: Iterator<number, undefined> = [].values();
  /** The end of its standard error, where the library says why it aborts. */
  #errors = "";

  constructor(module: WebAssembly.Module, { print, imports, steps = 0 }: ProgramOptions = {}) {
    const decoder = new TextDecoder();
    const stream = (isError: boolean): ConsoleStdout =>
      new ConsoleStdout((bytes) => {
        const text = decoder.decode(bytes, { stream: true });
        if (isError) this.#errors = (this.#errors + text).slice(-longestValue);
        print?.(text);
      });
    const streams = [new OpenFile(new File([])), stream(false), stream(true)];
    const wasi = new WASI([], [], streams, { debug: false });
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      judge: { ...this.#harnessImports(), ...imports?.(this) },
    });
    this.#exports = exports as Exports & WebAssembly.Exports;
    this.allowSteps(steps);
    wasi.initialize({ exports: this.#exports });
  }

  /** After it has thrown, the program's memory is in no state for another call. */
  call(input: readonly Argument[], exportName = "call"): Returned {
    this.#numbers = input
      .map((value) => (typeof value === "string" ? new TextEncoder().encode(value) : value))
      .flatMap((value) => (typeof value === "number" ? value : [value.length, ...value]))
      .values();
    (this.#exports[exportName] as () => void)();
    return this.pop();
  }

  /** Returns how many were left. */
  allowSteps(count: number): number {
    return this.#exports.allow_steps(count);
  }

  pop(): Returned {
    return this.values.pop() ?? "";
  }

  /** Takes the last `count` values as one key, such as "2,5". */
  popKey(count: number): string {
    return this.values.splice(this.values.length - count).join();
  }

  /** With no length, the text ends at a zero. */
  textAt(address: number, length?: number): string {
    const rest = new Uint8Array(this.#exports.memory.buffer, address);
    const end = Math.min(length ?? rest.indexOf(0), longestValue);
    return new TextDecoder().decode(rest.subarray(0, end));
  }

  #harnessImports(): WebAssembly.ModuleImports {
    return {
      next_number: () => this.#numbers.next().value,
      push_truth: (value: number) => this.values.push(value !== 0),
      push_number: (value: number) =>
        this.values.push(Number.isFinite(value) ? value : String(value)),
      push_text: (text: number, length: number) => this.values.push(this.textAt(text, length)),
      join: (count: number) => this.values.push(this.popKey(count)),
      fail: (kind: number) => {
        throw new Crash(this.textAt(kind), this.#errors.trim().split("\n").at(-1));
      },
      out_of_steps: () => {
        throw new OutOfSteps();
      },
    };
  }
}
