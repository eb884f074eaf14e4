// Reads what a solution returned or printed. The page and the sandbox both mark answers with this.
import type { Answer } from "../../games/judge.js";

/** Undefined if it is no answer of that type. As on the judge, 1 and 0 pass for true and false. */
export function readAnswer(type: string, value: Answer): Answer | undefined {
  const text = String(value);
  if (type === "string") return text.replace(/^(["'])(.*)\1$/, "$2");
  if (type === "number")
    return /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
  return /^(true|1)$/i.test(text) ? true : /^(false|0)$/i.test(text) ? false : undefined;
}

export function isRight(value: Answer, expected: Answer | undefined, tolerance = 0): boolean {
  const answer = readAnswer(typeof expected, value);
  if (typeof expected === "number") return Math.abs(Number(answer) - expected) <= tolerance;
  return expected !== undefined && answer === expected;
}
