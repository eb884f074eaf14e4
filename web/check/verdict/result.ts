// What a check finds.
import type { Diagnosis, Marked, TestCase } from "../../games/judge.js";
import type { Outcome } from "../../model/events.js";
import type { Code } from "../source/recognise.js";
import type { LazyMessage } from "../../text/language.js";
import { runnerText } from "../runner.en.js";
import { text } from "../check.en.js";

/** Code for the learner to run elsewhere. */
export interface Handout {
  name: LazyMessage;
  source: string;
  command?: string;
}

export interface Result extends Diagnosis {
  /** Unset if the code was not judged, because it has to run elsewhere. */
  outcome?: Outcome;
  headline: LazyMessage;
  /** What was tried, or how the text was read. */
  basis?: LazyMessage | undefined;
  /** The smallest input that is known to fail, or the one that the run did not finish. */
  input?: TestCase | undefined;
  /** The line of the paste that is at fault, from 1. */
  line?: number | undefined;
  /** Every answer that was compared with the right one, smallest input first. */
  answers?: Marked[];
  /** An error in its language's own words, and the line of code at fault. */
  quote?: LazyMessage | undefined;
  /** The ways to read a text that leaves something open. */
  meanings?: { question: LazyMessage; names: LazyMessage[]; chosen: number } | undefined;
  /** Set if the text was taken for the judge's report. */
  isReport?: true;
  /** The problem that the paste is for, if it is another of ours. */
  belongsTo?: string | undefined;
  prints?: LazyMessage;
  handout?: Handout | undefined;
}

export function refusal(reason: LazyMessage): Result {
  return { outcome: "unreadable", headline: () => text.unreadable, basis: reason };
}

/** An error's message, and under it the line at fault if that is known. */
export function quoteError({ source }: Code, message: string, line: number | undefined): string {
  if (!line) return message;
  return `${runnerText.atLine({ line, message }).trimEnd()}\n${source.split("\n")[line - 1]?.trim() ?? ""}`;
}
