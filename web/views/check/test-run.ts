// Tries a learner's code on the judge's test cases. It loads when the button is first pressed.
import { runnerText as text } from "../../check/runner.en.js";
import { SolutionSandbox } from "../../check/sandbox/run.js";
import { prepareSpare } from "../../check/sandbox/spare.js";
import type { Code, Runnable } from "../../check/source/recognise.js";
import { programFor } from "../../check/verdict/handouts.js";
import { findOtherProblem } from "../../check/verdict/other-problem.js";
import type { Result } from "../../check/verdict/result.js";
import { resultOfRun } from "../../check/verdict/run-result.js";
import { runTests, type TestControl, type TestRun } from "../../check/verdict/run-tests.js";
import { allCases, hasSignature, methodIn } from "../../check/verdict/suites.js";
import { wordingFor } from "../../check/verdict/wording.js";
import { scriptUrl } from "../../engine/script-url.js";
import type { Judge, TestSuite } from "../../games/judge.js";
import { sentences } from "../../text/format.js";
import { RepairSearch } from "./repair/repair-search.js";
import { replayOf } from "./replay/open.js";
import type { Replay, ReplayHost } from "./replay/replay.js";

/** A result, with what the reader can go on to look at. */
export interface Checked extends Result {
  replay?: Replay | undefined;
  /** After a wrong answer. Whoever drops the result must cancel it. */
  search?: RepairSearch;
}

export interface RunControl extends Omit<TestControl, "sandbox"> {
  host: ReplayHost;
  /** Whether the reader wants C++ inside a test program, and not run here. */
  wantsProgram: boolean;
}

const folder = (): URL => new URL(scriptUrl, document.baseURI);

/** Starts the sandbox for the next run of `code`, or keeps it from being dropped as idle. */
export function prepareRun({ language }: Code): void {
  if (language !== "java" && language !== "other") prepareSpare(language, folder());
}

/** Adds the test program where the compiler is unavailable, and says when a replay is missing. */
function completeForCpp(
  result: Result,
  { judge, suite, code, run }: TestRun,
  replay: Replay | undefined,
): Result {
  const { ending } = run;
  const program = (): Result => programFor(judge, suite, { ...code, language: "cpp" });
  if (ending.type === "unavailable") {
    const { handout, advice } = program();
    return { ...result, handout, advice };
  }
  // The test program's own words name the cause.
  if (ending.type === "failed" && ending.failure.kind === "no-function") return program();
  if (replay || run.recorded?.recording.steps.length !== 0) return result;
  return { ...result, basis: () => sentences(result.basis?.(), text.notRecorded) };
}

async function runHere(
  judge: Judge,
  suite: TestSuite,
  code: Code<Runnable>,
  { host, ...control }: Omit<RunControl, "wantsProgram">,
): Promise<Checked> {
  const { signal } = control;
  const expected = await judge.expected(allCases(suite), signal);
  const sandbox = new SolutionSandbox(code.language, folder());
  let search: RepairSearch | undefined;
  try {
    const test = await runTests({ judge, suite, code, expected }, { ...control, sandbox });
    const found = await resultOfRun(test, signal);
    const replay = await replayOf(found, test, host);
    const result = code.language === "cpp" ? completeForCpp(found, test, replay) : found;
    signal.throwIfAborted();
    if (result.outcome !== "wrong") {
      sandbox.close();
      if (test.run.ending.type !== "unavailable") prepareRun(code);
      return { ...result, replay };
    }
    search = new RepairSearch(test, sandbox, () => host.redraw());
    void search.ended.then(() => {
      replay?.conclude(search?.repair);
      prepareRun(code);
      host.redraw();
    });
    return { ...result, replay, search };
  } finally {
    if (!search) sandbox.close();
  }
}

export async function testCode(judge: Judge, code: Code, control: RunControl): Promise<Checked> {
  const { language, source } = code;
  const method = methodIn(source, judge);
  const elsewhere = !method && (await findOtherProblem((other) => hasSignature(source, other)));
  if (elsewhere) return elsewhere;
  if (language === "other")
    return {
      outcome: "unreadable",
      headline: () => text.otherLanguage,
      advice: () => wordingFor(judge).otherLanguage,
    };
  const suite = await judge.testSuite(method);
  return language === "java" || (language === "cpp" && control.wantsProgram)
    ? programFor(judge, suite, { ...code, language })
    : runHere(judge, suite, { ...code, language }, control);
}
