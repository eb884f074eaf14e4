// Runs a learner's code on a judge's test cases, and marks each answer.
import type { Answer, Judge, Marked, TestCase, TestSuite } from "../../games/judge.js";
import type { LazyMessage } from "../../text/language.js";
import { runnerText as text } from "../runner.en.js";
import type { Returned } from "../sandbox/protocol.js";
import type { Run, SolutionSandbox } from "../sandbox/run.js";
import type { Code } from "../source/recognise.js";
import { mark } from "./marking.js";
import { allCases, argumentsFor, judged } from "./suites.js";

export interface Test {
  judge: Judge;
  suite: TestSuite;
  code: Code;
  /** One for each of the suite's cases, extras included. */
  expected: Answer[];
}

export interface TestRun extends Test {
  run: Run;
  /** One for each input, as far as the run got. */
  answers: Marked[];
}

export interface RunProgress {
  words: LazyMessage;
  fraction?: number;
}

export interface TestControl {
  sandbox: Pick<SolutionSandbox, "run" | "search">;
  signal: AbortSignal;
  onProgress: (progress: RunProgress) => void;
}

/** The time for answers that the verdict does not need: those after a wrong one, and the extras. */
const spareMs = 1_000;
/** Progress is drawn once in this many answers. */
const answersPerDrawing = 20;

/** The index of the first test case that is large enough to show a table being filled. */
function sampleOf({ judge, suite }: Test): number {
  const hasRow = judge.parameters.some(({ isRow }) => isRow);
  const isLargeEnough = (input: TestCase): boolean =>
    hasRow ? input.length >= 4 : input.every((value, at) => value >= 5 + 3 * at);
  return Math.max(0, suite.testCases.findIndex(isLargeEnough));
}

/** Records the first call that goes wrong, or else that on the test case `sample`. */
export async function runTests(
  test: Test,
  { sandbox, signal, onProgress }: TestControl,
  sample = sampleOf(test),
): Promise<TestRun> {
  const { judge, suite, code, expected } = test;
  const inputs = allCases(suite);
  const answers: Marked[] = [];
  const enough = new AbortController();
  const stop = (): void => enough.abort();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  let firstAnswerAt = 0;
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);

  const onAnswer = (value: Returned, index: number): void => {
    const answer = mark(judge, inputs[index] ?? [], value, expected[index]);
    const count = answers.push(answer);
    firstAnswerAt ||= performance.now();
    // More answers help to name the bug. The worker then finishes by itself, unless a call is stuck.
    if (!answer.right && count <= suite.testCases.length)
      deadline ??= setTimeout(stop, 1.5 * spareMs);
    // A device that was slow on the ordinary inputs gets longer for extras that it should finish.
    const patience = suite.extras?.kind === "remaining" ? 0 : 4;
    if (count === suite.testCases.length && suite.extras)
      deadline ??= setTimeout(stop, spareMs + patience * (performance.now() - firstAnswerAt));
    if (count % answersPerDrawing === 0)
      onProgress({ words: () => text.stages.running, fraction: count / inputs.length });
  };
  const run = await sandbox.run(code.source, {
    method: suite.method,
    inputs: inputs.map((input) => argumentsFor(judge, code, input)),
    watch: {
      expected: judged(suite, expected),
      tolerance: judge.tolerance,
      sample,
      sampleAfter: suite.testCases.length,
      enough: { answers: suite.required, ms: spareMs },
    },
    signal: enough.signal,
    onProgress: (progress) =>
      onProgress({
        ...progress,
        words: () => (code.language === "cpp" ? text.cppStages : text.stages)[progress.stage],
      }),
    onAnswer,
  });
  clearTimeout(deadline);
  signal.removeEventListener("abort", stop);
  signal.throwIfAborted();
  return { ...test, run, answers };
}
