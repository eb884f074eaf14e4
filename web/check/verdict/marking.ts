// Compares a learner's answers with the judge's.
import type { Answer, Diagnosis, Judge, TestCase, Marked } from "../../games/judge.js";
import type { Returned } from "../sandbox/protocol.js";
import { isRight, readAnswer } from "../source/answer.js";
import type { Result } from "./result.js";

export function mark(judge: Judge, input: TestCase, value: Returned, expected?: Answer): Marked {
  const answer = readAnswer(judge.answerType, value);
  return { input, text: String(value), answer, right: isRight(value, expected, judge.tolerance) };
}

export async function markAll(
  judge: Judge,
  given: { input: TestCase; value: Returned }[],
  signal: AbortSignal,
): Promise<Marked[]> {
  const inputs = given.map(({ input }) => input);
  const expected = await judge.expected(inputs, signal);
  return given.map(({ input, value }, at) => mark(judge, input, value, expected[at]));
}

export const countWrong = (answers: Marked[]): number =>
  answers.filter(({ right }) => !right).length;

export const firstWrong = (answers: Marked[] = []): Marked | undefined =>
  answers.find(({ right }) => !right);

/** Undefined if every answer is right. */
export async function wrongResult(
  judge: Judge,
  answers: Marked[],
  signal: AbortSignal,
): Promise<Result | undefined> {
  const wrong = firstWrong(answers);
  if (!wrong) return undefined;
  const words = await judge.explainWrong(wrong, answers, signal);
  return { outcome: "wrong", input: wrong.input, answers, ...words };
}

/** What usually lies behind an error message, whether the judge gave it or we did. */
export async function explainError(
  judge: Judge,
  message: string,
  input: TestCase | undefined,
): Promise<Diagnosis> {
  if (/recursion|stack[- ]?(overflow|size)/i.test(message))
    return judge.explainSymptom("depth", input);
  const isIndex = /index|out.of.(bounds|range)|buffer-overflow/i.test(message);
  return isIndex ? judge.explainSymptom("index") : {};
}
