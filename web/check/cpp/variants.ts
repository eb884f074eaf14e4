// Compiles the variants of a solution in batches, a namespace each, since most of the time of one
// small compile goes into starting the compiler and linking.
import type { Argument } from "../../games/judge.js";
import type { Variant } from "../repair/trial.js";
import { isStackOverflow } from "../sandbox/worker/judge.js";
import type { Candidate } from "../source/entry.js";
import { CompileError, type Compiler } from "./compiler.js";
import { driverFor } from "./driver.js";
import { rareIncludesFor } from "./headers.js";
import { OutOfSteps, Program } from "./program.js";
import type { Widen } from "./wide-integers.js";

/** A larger batch is cheaper for each variant, but delays the likeliest ones. */
const batchSize = 48;
/** For the globals of one variant, which may hold a whole table. */
const startingSteps = 20_000_000;
const memoryMebibytes = 256;

const include = /^[ \t]*#[ \t]*include.*/gm;
/** As macros, these also count the steps of loops that the learner's own macros make. */
const stepCounting = `#define for(...) for (__VA_ARGS__) if (judge::step()) {} else
#define while(...) while (judge::step(), (__VA_ARGS__))
#define return if (judge::step()) {} else return
#define main learner_main`;

const broken: Variant = () => ({ ending: "failed" });
const nameOf = (index: number): string => `variant${String(index)}`;

export class Variants {
  constructor(
    private readonly compiler: Compiler,
    private readonly entry: Candidate,
    private readonly example: readonly Argument[],
    private readonly widen: Widen,
  ) {}

  *load(sources: Iterable<string>): Iterable<Variant> {
    let batch: string[] = [];
    for (const source of sources) {
      if (batch.push(source) < batchSize) continue;
      yield* this.#loadBatch(batch);
      batch = [];
    }
    yield* this.#loadBatch(batch);
  }

  #loadBatch(sources: string[]): Variant[] {
    const compiling = new Map(sources.map((source, index) => [nameOf(index), source]));
    const module = this.#build(compiling);
    /** Shared until a call breaks off, since each variant has its own globals in it. */
    let program: Program | undefined;
    let canStart = true;
    const variant =
      (name: string, built: WebAssembly.Module): Variant =>
      (input, mostSteps) => {
        if (!canStart) return { ending: "failed" };
        try {
          program ??= new Program(built, { steps: startingSteps * compiling.size });
          program.allowSteps(Math.min(mostSteps, 2 ** 30));
          const value = program.call(input, name);
          return { ending: "returned", value, steps: mostSteps - program.allowSteps(0) };
        } catch (error) {
          [canStart, program] = [program !== undefined, undefined];
          const wasStopped = error instanceof OutOfSteps || isStackOverflow(error);
          return { ending: wasStopped ? "stopped" : "failed" };
        }
      };
    return sources.map((_, index) =>
      module && compiling.has(nameOf(index)) ? variant(nameOf(index), module) : broken,
    );
  }

  /** Deletes from `sources` those that do not compile. */
  #build(sources: Map<string, string>): WebAssembly.Module | undefined {
    while (sources.size > 0) {
      try {
        const files = { "main.cpp": this.#joined(sources) };
        return this.compiler.build(files, { isQuick: true, memoryMebibytes });
      } catch (error) {
        if (!(error instanceof CompileError)) throw error;
        const blamed = error.message.match(/^variant\d+(?=:)/gm) ?? [];
        if (blamed.filter((name) => sources.delete(name)).length === 0) break;
      }
    }
    return undefined;
  }

  #joined(sources: Map<string, string>): string {
    const [first = ""] = sources.values();
    const namespaces = Array.from(
      sources,
      ([name, source]) => `namespace ${name} {
#line 1 "${name}"
${this.widen(source.replace(include, ""))}
${driverFor(this.entry, this.example, name)}
}`,
    );
    const includes = [rareIncludesFor(first), ...(first.match(include) ?? [])];
    return ['#include "harness.hpp"', ...includes, stepCounting, ...namespaces].join("\n");
  }
}
