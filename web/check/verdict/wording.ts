// The sentences that depend on what a problem offers besides running code here: a judge on
// LeetCode, and lines that print a table of answers.
import type { Judge } from "../../games/judge.js";
import { text as inputText } from "../../games/shared/related-check.en.js";
import { sentences } from "../../text/format.js";
import { text } from "../check.en.js";
import { runnerText } from "../runner.en.js";

interface Wording {
  /** The editor's label, where it takes more than code. */
  prompt: string;
  /** Introduces the buttons for starter code. */
  starters: string;
  /** What to do with code in a language that cannot run here. */
  otherLanguage: string;
  /** What to do about calls that outgrew the browser's stack. */
  maybeDeep: string;
  /** Each of these speaks of LeetCode, and is empty for a problem that is not there. */
  useReport: string;
  submit: string;
  notTimed: string;
  maybeSlow: string;
}

/** Call it only when the sentences are shown, since the language may change. */
export function wordingFor({ isOnLeetCode, printLines, practice }: Judge): Wording {
  if (!isOnLeetCode)
    return {
      prompt: text.write,
      starters: text.startIn,
      otherLanguage: text.runsHere,
      useReport: "",
      submit: "",
      notTimed: "",
      maybeDeep: runnerText.fillTable,
      maybeSlow: "",
    };
  return {
    prompt: practice ? text.write : printLines ? text.writeOrPaste : text.writeOrReport,
    starters: text.starters,
    otherLanguage: printLines ? runnerText.printYourself : inputText.useReport,
    useReport: inputText.useReport,
    submit: text.next.submit,
    notTimed: text.next.notTimed,
    maybeDeep: sentences(runnerText.unknownStack, runnerText.fillTable),
    maybeSlow: runnerText.maybeSlow,
  };
}
