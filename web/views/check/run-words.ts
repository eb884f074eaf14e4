// What is said of a run, whichever problem it was for.
import { asWidgetError } from "../../model/widget-error.js";
import { longestPrints } from "../../runner/limits.js";
import { completeProgram } from "../../runner/programs/program.js";
import type { Failure, Task } from "../../runner/protocol.js";
import type { Code, Compiled } from "../../runner/recognise.js";
import type { Ending, Progress, Run } from "../../runner/run.js";
import type { RunProgress } from "./checker.js";
import type { Result } from "./result.js";
import { runnerText as text } from "./runner-text.js";

export function inWords(progress: Progress): RunProgress {
  return { ...progress, words: () => text.stages[progress.stage] };
}

export function handBack(code: Code<Compiled>, task: Task): Result {
  const program = completeProgram(code, task);
  if (!program) return { outcome: "error", headline: () => text.failures["no-function"] };
  const { fileName: name, source, command } = program;
  return {
    headline: () => text.compiled,
    advice: () => text.runProgram,
    handout: { name: () => name, source, command },
  };
}

export function failureOf(
  { kind, message, line }: Failure,
  { source }: Code,
): Omit<Result, "headline"> {
  const culprit = line && source.split("\n")[line - 1]?.trim();
  return {
    outcome: "error",
    quote: () =>
      [line ? text.atLine({ line, message }) : message, culprit].filter(Boolean).join("\n"),
    basis: () => text.failures[kind],
  };
}

/** Why the code did not run, with the file at fault if a download failed. */
export function obstacleOf({
  obstacle,
  loadError,
}: Extract<Ending, { type: "unavailable" }>): Result {
  return {
    headline: () => text.obstacles[obstacle],
    ...(loadError && { basis: asWidgetError(loadError).words }),
  };
}

export function printsOf({ prints, printsCut }: Run): string {
  return prints + (printsCut ? `\n${text.printsCut({ count: longestPrints })}` : "");
}
