// What the learner gets to run elsewhere, when their code cannot run here.
import { valuesOf, type Judge, type TestSuite } from "../../games/judge.js";
import { completeProgram } from "../programs/program.js";
import { localImportIn, type Code, type Compiled } from "../source/recognise.js";
import type { Obstacle } from "../sandbox/unavailable.js";
import { sentences } from "../../text/format.js";
import type { Result } from "./result.js";
import { runnerText as text } from "../runner.en.js";
import { programCases } from "./suites.js";
import { wordingFor } from "./wording.js";

/** C++ or Java, inside a program that prints its answers. */
export function programFor(judge: Judge, suite: TestSuite, code: Code<Compiled>): Result {
  const { method } = suite;
  const cannotCall = (reason: () => string): Result => ({
    outcome: "error",
    headline: () => text.failures["no-function"],
    basis: reason,
  });
  if (new RegExp(`\\b${method} ?\\( ?(const )?int ?(\\*|\\w+\\[\\])[^,)]*, ?int`).test(code.source))
    return cannotCall(() => text.pointerAndLength);
  const inputs = programCases(suite).map((input) => valuesOf(judge, input));
  const program = completeProgram(code, { method, inputs });
  if (!program)
    return cannotCall(() => (code.source.includes(method) ? text.outOfReach({ method }) : ""));
  const file = localImportIn(code.source);
  return {
    headline: () => text.compiled,
    basis: () => (file ? text.localImport({ file }) : ""),
    advice: () => text.runElsewhere,
    handout: { ...program, name: () => program.fileName },
  };
}

/** For Python or JavaScript, where the page cannot run it. */
export function printLinesFor(
  judge: Judge,
  { language }: Code,
  obstacle: Obstacle,
): Omit<Result, "headline"> {
  const mayBePython = language === "python" && !obstacle.includes("sandbox");
  if (!judge.printLines)
    return {
      advice: () =>
        sentences(
          obstacle !== "offline" && wordingFor(judge).useReport,
          mayBePython && text.useJavaScript,
        ),
    };
  const source = judge.printLines[language === "python" ? "python" : "javascript"];
  return { advice: () => text.runYourself, handout: { name: () => text.printLines, source } };
}
