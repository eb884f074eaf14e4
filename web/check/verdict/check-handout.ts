// Checks what came back from code that the learner ran elsewhere, and finds an error's line.
import type { Judge } from "../../games/judge.js";
import type { Code } from "../source/recognise.js";
import { checkOutput } from "./check-output.js";
import { quoteError, type Handout, type Result } from "./result.js";
import { text } from "../check.en.js";

/** As GCC, Clang, MSVC, javac and Compiler Explorer write it. One in a header is passed over. */
const compilerError =
  /(?:\.(?:cpp|cc|java)|<source>)[:(](\d+)(?:[:,]\d+)?\)? ?: (?:fatal )?error(?: C\d+)?: (.*)/;
/** The judge's own, whose lines are those of the paste. */
const judgeError = /^Line (\d+): (?:Char \d+: )?error: (.*)/m;
/** The innermost call of a Java stack trace that is not the library's. */
const javaCall = /^\s*at (?!java\.|jdk\.)\S{1,200}\(\w+\.java:(\d+)\)/m;

/** The line of the paste that is line `reported` of the program. Undefined if it is one of ours. */
function lineInPaste(reported: number, code: Code, { source }: Handout): number | undefined {
  const lines = code.source.trimEnd().split("\n");
  // The C++ program has a #line directive. In Java's, find a line that it has once and unchanged.
  const program = code.language === "java" ? source.split("\n") : lines;
  const anchor = lines.findLast(
    (line) =>
      program.includes(line) &&
      program.indexOf(line) === program.lastIndexOf(line) &&
      /\w/.test(line),
  );
  if (anchor === undefined) return undefined;
  const line = reported - program.indexOf(anchor) + lines.indexOf(anchor);
  return line >= 1 && line <= lines.length ? line : undefined;
}

export async function checkHandoutOutput(
  judge: Judge,
  { code, handout, output }: { code: Code; handout: Handout; output: string },
  meaning: number | undefined,
  signal: AbortSignal,
): Promise<Result> {
  const ours = compilerError.exec(output);
  const [, number, message = ""] = ours ?? judgeError.exec(output) ?? [];
  if (number) {
    const line = ours ? lineInPaste(Number(number), code, handout) : Number(number);
    return {
      outcome: "error",
      line,
      headline: () => text.notCompiled,
      quote: () => quoteError(code, message, line),
      advice: () => text.next.makeAgain,
    };
  }
  const result = await checkOutput(judge, output, meaning, signal);
  const call = result.outcome === "error" ? javaCall.exec(output) : null;
  const line = call ? lineInPaste(Number(call[1]), code, handout) : undefined;
  if (!line) return result;
  const exception = /\w+(Exception|Error)\b.*/.exec(output)?.[0] ?? "";
  return { ...result, line, quote: () => quoteError(code, exception, line) };
}
