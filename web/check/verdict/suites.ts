// Which of a judge's test suites some code is for, and what passing one means.
import {
  argumentsOf,
  describeInput,
  valuesOf,
  type Argument,
  type Judge,
  type TestCase,
  type TestSuite,
  type Marked,
} from "../../games/judge.js";
import { excerpt } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import type { Code } from "../source/recognise.js";
import { firstWrong } from "./marking.js";
import { wordingFor } from "./wording.js";
import { text } from "../check.en.js";

/** The name and its parameter list, in camel case or in snake case. */
const signatureIn = (source: string, method: string): string | undefined =>
  new RegExp(`\\b${method}\\b[^(\\n]{0,40}(\\([^)]{0,200})?`, "i").exec(
    source.replaceAll("_", ""),
  )?.[0];

export const methodIn = (source: string, { methods }: Judge): string | undefined =>
  methods.findLast((method) => signatureIn(source, method));

/** A name such as `canIWin` may be anyone's helper, so its parameter must be the judge's too. */
export function hasSignature(source: string, judge: Judge): boolean {
  const method = methodIn(source, judge);
  if (method !== judge.methods[0]) return method !== undefined;
  const parameter = new RegExp(`\\b${judge.parameters[0]?.codeName ?? ""}\\b`);
  return parameter.test(signatureIn(source, method) ?? "");
}

export const allCases = ({ testCases, extras }: TestSuite): TestCase[] => [
  ...testCases,
  ...(extras?.testCases ?? []),
];

/** C++ has no rest parameters, so it takes a row whole. */
export const argumentsFor = (
  judge: Judge,
  { language }: Code,
  input: TestCase,
): readonly Argument[] => (language === "cpp" ? valuesOf : argumentsOf)(judge, input);

/** What our C++ and Java programs try. They time nothing. */
export const programCases = (suite: TestSuite): TestCase[] =>
  suite.sample ?? (suite.extras?.kind === "timed" ? suite.testCases : allCases(suite));

/** The answers that the verdict rests on. */
export const judged = <Item>(suite: TestSuite, answers: Item[]): Item[] =>
  suite.extras?.kind === "other-problem" ? answers.slice(0, suite.testCases.length) : answers;

/** What to tell code that passed. `answers` includes those for the extras. */
export function adviceAfterPass(judge: Judge, suite: TestSuite, answers: Marked[]): LazyMessage {
  const wrong = firstWrong(answers);
  if (wrong)
    return () =>
      text.next.alwaysSame({
        answer: String(answers[0]?.answer),
        input: describeInput(judge, wrong.input),
        given: excerpt(wrong.text),
      });
  const wasNotTimed = suite.extras?.kind === "timed" && answers.length <= suite.testCases.length;
  return () => wordingFor(judge)[wasNotTimed ? "notTimed" : "submit"];
}
