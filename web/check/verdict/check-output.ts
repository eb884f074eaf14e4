// Checks text that is not code: our test program's output, the judge's report, or printed answers.
import type { Judge } from "../../games/judge.js";
import { text as inputText } from "../../games/shared/related-check.en.js";
import { asWidgetError } from "../../model/widget-error.js";
import { readProgramOutput } from "../programs/output.js";
import { checkProgram } from "./check-program.js";
import { checkReport } from "./check-report.js";
import { checkTable } from "./check-table.js";
import { readReport } from "../output/report.js";
import { refusal, type Result } from "./result.js";

/** `meaning` is the learner's choice among an earlier result's `meanings`. */
export async function checkOutput(
  judge: Judge,
  paste: string,
  meaning: number | undefined,
  signal: AbortSignal,
): Promise<Result> {
  try {
    const output = readProgramOutput(paste);
    if (output) return await checkProgram(judge, output, signal);
    const report = readReport(paste);
    if (report) return await checkReport(judge, report, signal);
    if (judge.printLines) return await checkTable(judge, paste, meaning, signal);
    return refusal(() => inputText.forms);
  } catch (error) {
    const { code, words } = asWidgetError(error);
    // The text names an input that this problem does not have.
    if (code === "too-large" || code === "invalid-pile") return refusal(words);
    throw error;
  }
}
