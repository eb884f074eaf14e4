// Checks what our own C++ or Java test program printed.
import { describeInput, type Judge } from "../../games/judge.js";
import { text as inputText } from "../../games/shared/related-check.en.js";
import type { ProgramOutput } from "../programs/output.js";
import { sentences } from "../../text/format.js";
import type { LazyMessage } from "../../text/language.js";
import { markAll, wrongResult } from "./marking.js";
import { outputText } from "../output/output.en.js";
import { refusal, type Result } from "./result.js";
import { adviceAfterPass, judged, programCases } from "./suites.js";
import { text } from "../check.en.js";

export async function checkProgram(
  judge: Judge,
  { results, missing }: ProgramOutput,
  signal: AbortSignal,
): Promise<Result> {
  // The count of calls tells which suite the program was made for.
  const suites = await Promise.all(judge.methods.map((method) => judge.testSuite(method)));
  const suite = suites.find((each) => programCases(each).length === results.length + missing);
  const inputs = suite ? programCases(suite) : [];
  // A call is known by its one number, or else by its index.
  const keyIsInput = judge.parameters.length === 1 && !judge.parameters[0]?.isRow;
  const partial = refusal(() => inputText.partOfOutput);
  if (!suite && !keyIsInput) return partial;

  const given = results.map(({ key, text: value }) => ({
    input: keyIsInput ? [key] : (inputs[key] ?? []),
    value,
  }));
  const all = await markAll(judge, given, signal);
  const answers = suite ? judged(suite, all) : all;
  const basis: LazyMessage = () =>
    sentences(
      text.readAsProgram({ count: answers.length }),
      missing > 0 && outputText.missing({ count: missing }),
    );
  const wrong = await wrongResult(judge, answers, signal);
  if (wrong) return { ...wrong, basis };
  const next = inputs[results.length];
  if (missing > 0 && answers.length < (suite?.testCases.length ?? Infinity))
    return {
      outcome: "error",
      input: next,
      headline: () =>
        next ? text.stoppedAt({ input: describeInput(judge, next) }) : text.cutShort,
      basis,
      advice: () => text.next.cutShort,
      answers,
    };
  if (!suite) return partial;
  const headline: LazyMessage = () => text.allRight({ count: answers.length });
  return { outcome: "right", headline, basis, advice: adviceAfterPass(judge, suite, all), answers };
}
