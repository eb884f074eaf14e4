// Checks the judge's report of a run or a submission.
import { describeInput, type Judge, type TestCase } from "../../games/judge.js";
import { text as inputText } from "../../games/shared/related-check.en.js";
import type { LazyMessage } from "../../text/language.js";
import { readAnswer } from "../source/answer.js";
import { explainError, markAll, wrongResult } from "./marking.js";
import { findOtherProblem } from "./other-problem.js";
import type { Report, ReportCase } from "../output/report.js";
import { outputText } from "../output/output.en.js";
import type { Result } from "./result.js";
import { text } from "../check.en.js";

interface Call {
  input: TestCase;
  output: string | undefined;
  expected: string | undefined;
}

/** One case may hold several calls. Undefined if its arguments are not of this problem's shape. */
function callsIn(
  { parameters }: Judge,
  { values, outputs, expected }: ReportCase,
): Call[] | undefined {
  const count = parameters.length;
  const names = new Set(values.flatMap(({ name }) => name ?? []));
  if (values.length % count !== 0 || names.size > count) return undefined;
  const calls: Call[] = [];
  for (let call = 0; call * count < values.length; call++) {
    const given = values.slice(call * count, (call + 1) * count);
    const ordered = parameters.map(
      ({ name, codeName }, at) =>
        given.find((value) => value.name === name || value.name === codeName) ?? given[at],
    );
    if (ordered.some((value, at) => value?.isRow !== parameters[at]?.isRow)) return undefined;
    const input = ordered.flatMap((value) => value?.numbers ?? []);
    calls.push({ input, output: outputs[call], expected: expected[call] });
  }
  return calls;
}

/** Undefined unless `judge` takes the report's inputs, and expects what the report says. */
async function callsFor(
  judge: Judge,
  { cases }: Report,
  signal: AbortSignal,
): Promise<Call[] | undefined> {
  const lists = cases.map((each) => callsIn(judge, each));
  if (lists.includes(undefined)) return undefined;
  const calls = lists.flatMap((list) => list ?? []);
  const inputs = calls.map(({ input }) => input);
  const answers = await judge.expected(inputs, signal);
  const agrees = ({ expected }: Call, at: number): boolean =>
    expected === undefined || readAnswer(judge.answerType, expected) === answers[at];
  return calls.every(agrees) ? calls : undefined;
}

async function judgeCalls(
  judge: Judge,
  report: Report,
  calls: Call[],
  signal: AbortSignal,
): Promise<Result> {
  const { verdict, error = "" } = report;
  const advice: LazyMessage = () => inputText.pasteCode;
  const input = calls[0]?.input;
  if (verdict === "too-slow" || verdict === "error") {
    const headline: LazyMessage = () =>
      input ? text.judgeFor[verdict]({ input: describeInput(judge, input) }) : text.judge[verdict];
    const diagnosis = await (verdict === "error"
      ? explainError(judge, error, input)
      : judge.explainSymptom("time"));
    return { outcome: verdict, input, headline, quote: () => error, advice, ...diagnosis };
  }
  const given = calls.flatMap((call) => (call.output ? { ...call, value: call.output } : []));
  const answers = await markAll(judge, given, signal);
  const wrong = await wrongResult(judge, answers, signal);
  if (wrong) return wrong;
  if (verdict === "wrong")
    return { outcome: verdict, input, headline: () => text.judge.wrong, advice, answers };
  if (!verdict && answers.length === 0)
    return { outcome: "unreadable", headline: () => text.unreadable, advice };
  const headline: LazyMessage = () =>
    verdict ? text.judge.accepted : text.allRight({ count: answers.length });
  return { outcome: "right", headline, advice, answers };
}

export async function checkReport(
  judge: Judge,
  report: Report,
  signal: AbortSignal,
): Promise<Result> {
  const attempt = callsFor(judge, report, signal);
  const calls = await attempt.catch(() => undefined);
  if (calls) {
    const result = await judgeCalls(judge, report, calls, signal);
    return { ...result, basis: () => outputText.report, isReport: true };
  }
  const elsewhere = await findOtherProblem((other) =>
    callsFor(other, report, signal).then(Boolean, () => false),
  );
  if (elsewhere) return { ...elsewhere, isReport: true };
  // If this problem refused the input, its reason is the best that we have.
  await attempt;
  const basis: LazyMessage = () => text.reportDiffers;
  return { outcome: "unreadable", headline: () => text.otherProblem, basis, isReport: true };
}
