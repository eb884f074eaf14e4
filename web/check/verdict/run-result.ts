// Turns a run of a learner's code into a verdict.
import { describeInput, type TestCase } from "../../games/judge.js";
import { text as inputText } from "../../games/shared/related-check.en.js";
import { asWidgetError } from "../../model/widget-error.js";
import { longestPrints, timeLimitSeconds as seconds } from "../sandbox/limits.js";
import type { Failure } from "../sandbox/protocol.js";
import { localImportIn } from "../source/recognise.js";
import { sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { printLinesFor } from "./handouts.js";
import { explainError, firstWrong, wrongResult } from "./marking.js";
import { quoteError, type Result } from "./result.js";
import { runnerText as text } from "../runner.en.js";
import type { TestRun } from "./run-tests.js";
import { adviceAfterPass, allCases, judged } from "./suites.js";
import { wordingFor } from "./wording.js";
import { text as checkText } from "../check.en.js";

/** Even plain recursion answers this many inputs at once, so code that does not is stuck. */
const instantAnswers = 15;
/** Any browser's stack holds a recursion over an input of this size. */
const safeDepth = 1_000;

/** Failures that no limit of this device explains. */
const ownFaults: Failure["kind"][] = [
  "exception",
  "index",
  "overflow",
  "division",
  "no-return",
  "uninitialised",
];

const sizeOf = (input: TestCase): number => (input.length > 1 ? input.length : (input[0] ?? 0));

/** For a judge whose inputs are beyond any loop. */
const grows: Result = {
  outcome: "too-slow",
  headline: () => text.tooSlow,
  basis: () => text.grows,
  advice: () => text.findFormula,
};

/** Every answer was right, but `input` was too much for this browser. */
function unfinished(
  { judge, suite, answers }: TestRun,
  input: TestCase | undefined,
  basis: LazyMessage,
  advice: "maybeDeep" | "maybeSlow",
): Result {
  if (suite.extras?.kind === "timed") return grows;
  return {
    outcome: "unfinished",
    input,
    headline: () => text.unfinished({ count: answers.length, total: suite.testCases.length }),
    basis,
    advice: () => wordingFor(judge)[advice],
  };
}

async function failed(test: TestRun, failure: Failure, input?: TestCase): Promise<Result> {
  const { judge, code } = test;
  const { kind, message, line } = failure;
  const place = input && { input: describeInput(judge, input) };
  // Python's stack here is deeper than the judge's, so an overflow there is a fault of the code.
  if (kind === "stack-overflow" && code.language !== "python" && place && sizeOf(input) > safeDepth)
    return unfinished(test, input, () => text.outgrewStack(place), "maybeDeep");
  const file = kind === "syntax" ? undefined : localImportIn(code.source);
  return {
    outcome: "error",
    input,
    line,
    headline: () => (place ? inputText.failedAt(place) : inputText.failed),
    basis: () => sentences(text.failures[kind], file && text.localImport({ file })),
    quote: () => quoteError(code, message, line),
    // The usual causes are faults of a call, and none has been made without an input.
    ...(input && (await explainError(judge, `${kind} ${message}`, input))),
  };
}

async function timedOut(test: TestRun, input?: TestCase): Promise<Result> {
  const { judge, suite, answers } = test;
  const basis: LazyMessage = () =>
    input
      ? inputText.timeUp({ seconds, input: describeInput(judge, input) })
      : text.neverBegan({ seconds });
  if (answers.length >= suite.required) return unfinished(test, input, basis, "maybeSlow");
  const tooSlow = { outcome: "too-slow", input, basis } as const;
  return answers.length < instantAnswers
    ? { ...tooSlow, headline: () => text.endless, advice: () => text.checkLoops }
    : { ...tooSlow, headline: () => text.tooSlow, ...(await judge.explainSymptom("time")) };
}

/** The run got through the judge's own test cases with no wrong answer. */
function passed({ judge, suite, run, answers }: TestRun): Result {
  if (suite.extras?.kind === "timed" && run.ending.type !== "finished") return grows;
  const headline: LazyMessage = () => checkText.allRight({ count: judged(suite, answers).length });
  const { entry: name = suite.method } = run;
  const advice: LazyMessage =
    judge.isOnLeetCode && !judge.methods.includes(name)
      ? () => checkText.next.rename({ name, method: judge.methods[0] })
      : adviceAfterPass(judge, suite, answers);
  return { outcome: "right", headline, advice };
}

async function conclude(test: TestRun, signal: AbortSignal): Promise<Result> {
  const { judge, suite, code, run, answers } = test;
  const { ending } = run;
  const wrong = await wrongResult(judge, judged(suite, answers), signal);
  if (wrong) {
    const { answer, text: value = "" } = firstWrong(answers) ?? {};
    return { ...wrong, basis: () => (answer === undefined ? text.gave({ value }) : "") };
  }
  if (ending.type === "unavailable")
    return {
      headline: () => text.obstacles[ending.obstacle],
      basis: ending.loadError && asWidgetError(ending.loadError).words,
      ...(code.language === "cpp" ? undefined : printLinesFor(judge, code, ending.obstacle)),
    };
  // An exception on an extra input is the code's fault if the judge may send that input.
  const threw = ending.type === "failed" && ownFaults.includes(ending.failure.kind);
  if (
    answers.length >= suite.testCases.length &&
    !(threw && suite.extras?.kind !== "other-problem")
  )
    return passed(test);
  const input = "input" in ending && ending.input ? allCases(suite)[answers.length] : undefined;
  return ending.type === "failed" ? failed(test, ending.failure, input) : timedOut(test, input);
}

export async function resultOfRun(test: TestRun, signal: AbortSignal): Promise<Result> {
  const { judge, suite, code, run, answers } = test;
  const result = await conclude(test, signal);
  const tried = (suite.extras?.kind === "remaining" ? allCases(suite) : suite.testCases).slice(
    0,
    answers.length,
  );
  const failedLater = ["error", "too-slow", "unfinished"].includes(result.outcome ?? "");
  return {
    ...result,
    answers: judged(suite, answers),
    basis: () =>
      sentences(
        result.basis?.(),
        code.blockLine !== undefined && text.block({ line: code.blockLine }),
        tried.length > 0 && failedLater && text.rightBefore,
        tried.length > 0 && judge.describeTried(tried, run.entry ?? suite.method),
      ),
    prints: () =>
      run.prints + (run.printsCut ? `\n${text.printsCut({ count: longestPrints })}` : ""),
  };
}
