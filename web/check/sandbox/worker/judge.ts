// Does with a solution what the judge does: loads it once, then calls it on each input in turn.
import { searchForRepair, type Repairer } from "../../repair/search.js";
import { isRight } from "../../source/answer.js";
import { chooseEntry, type Candidate } from "../../source/entry.js";
import { longestPrints, longestValue } from "../limits.js";
import type { Argument } from "../../../games/judge.js";
import type { Failure, Job, Report, Returned, SearchTask, Task } from "../protocol.js";
import { Recorder } from "./recorder.js";

export type Print = (text: string) => void;
type Send = (report: Report) => void;

/** Loads a learner's code in one language, and calls its solution. Any step may throw, and `explain` then says what went wrong. */
export interface Interpreter {
  parse(source: string): Candidate[];
  /** `example` shows which arguments are rows. */
  compile?(entry: Candidate, example: readonly Argument[]): void;
  /** Runs the top level. Each call gets a new instance of the class, and all else survives. */
  load(entry: Candidate, print: Print): (input: readonly Argument[]) => Returned;
  /** Loads the same code again with fresh globals and no prints, and calls it once. */
  record(input: readonly Argument[], recorder: Recorder): Returned;
  repairer(entry: Candidate, example: readonly Argument[]): Repairer;
  explain(error: unknown): Failure;
}

/** Sends one character more than is kept, which tells the page that there was more. */
function cappedPrint(report: Send): Print {
  let room = longestPrints + 1;
  return (text) => {
    if (room <= 0 || text === "") return;
    report({ type: "printed", text: text.slice(0, room) });
    room -= text.length;
  };
}

function record(interpreter: Interpreter, input: readonly Argument[]): string {
  const recorder = new Recorder();
  try {
    return recorder.finish(interpreter.record(input, recorder));
  } catch {
    return recorder.finish(undefined);
  }
}

function search(interpreter: Interpreter, source: string, task: SearchTask, report: Send): void {
  const inputs = task.cases.map(({ input }) => input);
  const entry = chooseEntry(interpreter.parse(source), { ...task, inputs });
  if (!entry) return;
  searchForRepair(interpreter.repairer(entry, inputs[0] ?? []), source, task, (edits) =>
    report({ type: "candidate", edits }),
  );
}

export function judge(interpreter: Interpreter, job: Job, report: Send): void {
  if (!("cases" in job)) {
    run(interpreter, job, report);
    return;
  }
  try {
    search(interpreter, job.source, job, report);
    report({ type: "finished" });
  } catch (error) {
    report({ type: "failed", failure: { kind: "exception", message: String(error) } });
  }
}

function run(interpreter: Interpreter, job: Task & { source: string }, report: Send): void {
  const { inputs, watch } = job;
  let firstWrongAt: number | undefined;
  /** `news` goes first, so that the verdict stands even if the recording brings the worker down. */
  const reportAndRecord = (news: Report, index: number | undefined): void => {
    const input = watch && firstWrongAt === undefined && index !== undefined && inputs[index];
    if (input) report({ type: "recording" });
    report(news);
    if (!input) return;
    report({ type: "recorded", index, json: record(interpreter, input) });
  };

  let current: number | undefined;
  try {
    const entry = chooseEntry(interpreter.parse(job.source), job);
    if (!entry) {
      report({ type: "failed", failure: { kind: "no-function", message: "" } });
      return;
    }
    interpreter.compile?.(entry, inputs[0] ?? []);
    report({ type: "found", name: entry.name });
    const call = interpreter.load(entry, cappedPrint(report));
    report({ type: "loaded" });
    for (const [index, input] of inputs.entries()) {
      current = index;
      const whole = call(input);
      const value = typeof whole === "string" ? whole.slice(0, longestValue) : whole;
      const isWrong =
        index < (watch?.expected.length ?? 0) &&
        !isRight(value, watch?.expected[index], watch?.tolerance);
      const isSampleDue = index + 1 === (watch?.sampleAfter ?? inputs.length);
      const sample = isSampleDue ? watch?.sample : undefined;
      reportAndRecord({ type: "returned", value }, isWrong ? index : sample);
      if (isWrong) firstWrongAt ??= performance.now();
      if (firstWrongAt === undefined || !watch?.enough) continue;
      const { answers, ms } = watch.enough;
      if (index + 1 >= answers || performance.now() > firstWrongAt + ms) break;
    }
    report({ type: "finished" });
  } catch (error) {
    const failure = interpreter.explain(error);
    const message = failure.message.slice(0, longestValue);
    // A browser's stack may be too small for right code.
    const passedSample = failure.kind === "stack-overflow" && (current ?? 0) > (watch?.sample ?? 0);
    reportAndRecord(
      { type: "failed", failure: { ...failure, message } },
      passedSample ? watch?.sample : current,
    );
  }
}

/** Engines name it differently: a RangeError about the stack, or Firefox's InternalError. */
export const isStackOverflow = (error: unknown): boolean =>
  error instanceof Error && /call stack size|too much recursion/i.test(error.message);
