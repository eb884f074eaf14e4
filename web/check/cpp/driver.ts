// Writes the C++ that calls a solution.
import type { Argument } from "../../games/judge.js";
import type { Candidate } from "../source/entry.js";
import { rareIncludesFor } from "./headers.js";

/**
 * A function that takes arguments like `example` from the worker, calls `entry` with them, and hands
 * back its answer. It names no type, since the solution may have defined `int` as a macro.
 */
export function driverFor(
  { name, owner }: Candidate,
  example: readonly Argument[],
  exportName = "call",
): string {
  const names = example.map((_, at) => `judge_argument${String(at)}`);
  const reads = example.map(
    (value, at) =>
      `auto ${names[at] ?? ""} = judge::next_${typeof value === "object" ? "row" : typeof value}();`,
  );
  const call = `${name}(${names.join()})`;
  // On the heap, as its members may be large. A `unique_ptr` for each variant would be slow to compile.
  const calling = owner
    ? `auto* solution = new ${owner}(); judge::push(solution->${call}); delete solution;`
    : `judge::push(${call});`;
  return `[[clang::export_name("${exportName}")]] void judge_call() {
  ${reads.join(" ")}
  ${calling}
}`;
}

/** The solution is a file of its own, so that the compiler numbers its lines as the learner does. */
export const filesFor = (source: string, driver: string, before = ""): Record<string, string> => ({
  "solution.cpp": source,
  "main.cpp": `#include "harness.hpp"
${rareIncludesFor(source)}
${before}
#define main learner_main
#include "solution.cpp"
${driver}`,
});
