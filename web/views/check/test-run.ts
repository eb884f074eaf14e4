// Tries a learner's code on the judge's test cases. It loads when the button is first pressed.
import { scriptUrl } from "../../engine/script-url.js";
import { argumentsOf, type Judge, type TestSuite, type Marked } from "../../games/judge.js";
import type { Returned, Task } from "../../check/sandbox/protocol.js";
import type { Code, Interpreted } from "../../check/source/recognise.js";
import { runCode } from "../../check/sandbox/run.js";
import { prepareSpare } from "../../check/sandbox/spare.js";
import type { LazyMessage } from "../../text/language.js";
import { programFor } from "../../check/verdict/handouts.js";
import { mark } from "../../check/verdict/marking.js";
import { findOtherProblem } from "../../check/verdict/other-problem.js";
import { watchFor, withReplay, type ResultWithReplay } from "./replay/open.js";
import type { ReplayHost } from "./replay/replay.js";
import { resultOfRun } from "../../check/verdict/run-result.js";
import { runnerText as text } from "../../check/runner.en.js";
import { allCases, hasSignature, methodIn } from "../../check/verdict/suites.js";
import { wordingFor } from "../../check/verdict/wording.js";

export interface RunProgress {
  words: LazyMessage;
  fraction?: number;
}

export interface RunControl {
  signal: AbortSignal;
  onProgress: (progress: RunProgress) => void;
  host: ReplayHost;
}

/** The time for answers that the verdict does not need: those after a wrong one, and the extras. */
const spareMs = 1_000;
/** Progress is drawn once in this many answers. */
const answersPerDrawing = 20;

const folder = (): URL => new URL(scriptUrl, document.baseURI);

/** Starts the sandbox for the next run of `code`, or keeps it from being dropped as idle. */
export function prepareRun({ language }: Code): void {
  if (language === "python" || language === "javascript" || language === "typescript")
    prepareSpare(language, folder());
}

async function runHere(
  judge: Judge,
  suite: TestSuite,
  code: Code<Interpreted>,
  task: Task,
  { signal, onProgress, host }: RunControl,
): Promise<ResultWithReplay> {
  const inputs = allCases(suite);
  const expected = await judge.expected(inputs, signal);
  const answers: Marked[] = [];
  const enough = new AbortController();
  const stop = (): void => enough.abort();
  let deadline: ReturnType<typeof setTimeout> | undefined;
  let firstAnswerAt = 0;
  let isWrong = false;
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);

  const onAnswer = (value: Returned, index: number): void => {
    const answer = mark(judge, inputs[index] ?? [], value, expected[index]);
    const count = answers.push(answer);
    firstAnswerAt ||= performance.now();
    if (!answer.right && count <= suite.testCases.length) {
      // More answers help to name the bug.
      isWrong = true;
      deadline ??= setTimeout(stop, spareMs);
    }
    if (isWrong && count >= suite.required) stop();
    // A device that was slow on the ordinary inputs gets longer for the extras.
    if (count === suite.testCases.length && suite.extras)
      deadline ??= setTimeout(stop, spareMs + 4 * (performance.now() - firstAnswerAt));
    if (count % answersPerDrawing === 0)
      onProgress({ words: () => text.stages.running, fraction: count / inputs.length });
  };
  const run = await runCode(code, {
    ...task,
    watch: watchFor(judge, suite, expected),
    folder: folder(),
    signal: enough.signal,
    onProgress: (progress) => onProgress({ ...progress, words: () => text.stages[progress.stage] }),
    onAnswer,
  });
  clearTimeout(deadline);
  signal.throwIfAborted();
  const test = { judge, suite, code, run, answers };
  const result = await withReplay(await resultOfRun(test, signal), test, expected, host);
  if (run.ending.type !== "unavailable") prepareRun(code);
  return result;
}

export async function testCode(
  judge: Judge,
  code: Code,
  control: RunControl,
): Promise<ResultWithReplay> {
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
  const task = {
    method: suite.method,
    inputs: allCases(suite).map((input) => argumentsOf(judge, input)),
  };
  return language === "cpp" || language === "java"
    ? programFor(judge, suite, { ...code, language })
    : runHere(judge, suite, { ...code, language }, task, control);
}
