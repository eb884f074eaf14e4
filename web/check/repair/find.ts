// Has the sandbox search for a repair, and confirms its best candidate by a full run.
import type { Recording } from "../sandbox/recording.js";
import { resultOfRun } from "../verdict/run-result.js";
import { runTests, type TestControl, type TestRun } from "../verdict/run-tests.js";
import { allCases, argumentsFor, judged } from "../verdict/suites.js";
import { applyEdits } from "./edit.js";

/** A change that a full run has confirmed. */
export interface Repair {
  /** The whole code, with the change. Every other line is where it was. */
  source: string;
  /** The one or two lines that the change is about, ascending. */
  lines: [number, ...number[]];
  /** How many separate edits it took. */
  edits: number;
  /** False if the run got every answer right, but outgrew this browser before the last cases. */
  finished: boolean;
  /** Of the changed code, on the smallest input that the learner's gets wrong. */
  recording: Recording | undefined;
}

/** The lines, from 1, at which two texts of as many lines differ. */
export function changedLines(before: string, after: string): number[] {
  const old = before.split("\n");
  return after.split("\n").flatMap((line, at) => (line === old[at] ? [] : at + 1));
}

/** `wrong` is a run with a wrong answer. `onProgress` is first called when a candidate is found. */
export async function findRepair(
  wrong: TestRun,
  control: TestControl,
): Promise<Repair | undefined> {
  const { judge, suite, code, expected, answers } = wrong;
  const { sandbox, signal } = control;
  const failing = answers.findIndex(({ right }) => !right);
  const judgedCount = judged(suite, expected).length;
  const cases = allCases(suite).map((input, at) => ({
    input: argumentsFor(judge, code, input),
    expected: expected[at] ?? NaN,
    tolerance: judge.tolerance,
    isOptional: at >= judgedCount,
  }));
  const edits = await sandbox.search(code.source, { method: suite.method, cases, failing }, signal);
  const [first, ...others] = [...new Set(edits?.map(({ line }) => line))].sort((a, b) => a - b);
  if (!edits || first === undefined) return undefined;

  const source = applyEdits(code.source, edits);
  const changed = await runTests({ ...wrong, code: { ...code, source } }, control, failing);
  const { outcome } = await resultOfRun(changed, signal);
  const lastWrong = judged(suite, answers).findLastIndex(({ right }) => !right);
  const hasNoFault = outcome === "right" || outcome === "unfinished";
  if (!hasNoFault || changed.answers.length <= lastWrong) return undefined;
  const { index, recording } = changed.run.recorded ?? {};
  return {
    source,
    lines: [first, ...others],
    edits: edits.length,
    finished: outcome === "right",
    recording: index === failing ? recording : undefined,
  };
}
