// What a check finds.
import type { Input, Outcome } from "../../model/events.js";
import type { Bug } from "../../model/settings.js";
import type { LazyMessage } from "../../text/language.js";

export type { Bug, Input, Outcome };

/** The learner's answer for one pile. Undefined is one that is neither true nor false. */
export interface Given {
  pile: number;
  wins: boolean | undefined;
}

export interface Marked extends Given {
  right: boolean;
}

/** Code for the learner to run elsewhere. */
export interface Handout {
  name: LazyMessage;
  source: string;
  command?: string;
}

export interface Result {
  /** None where the code was not judged: it was stopped, or has to run elsewhere. */
  outcome?: Outcome;
  /** The smallest pile that is known to fail. */
  n?: number | undefined;
  /** The same for a similar problem. */
  input?: Input | undefined;
  headline: LazyMessage;
  /** What to do about it. */
  advice?: LazyMessage | undefined;
  /** What was tried, or how the text was read. */
  basis?: LazyMessage;
  /** By pile. */
  answers?: Marked[];
  /** An error in its language's own words, and the line of code at fault. */
  quote?: LazyMessage | undefined;
  /** The bug that usually lies behind an error or a time-out. */
  usualCause?: Bug | undefined;
  /** The ways to read a text that leaves something open. */
  meanings?: { question: LazyMessage; names: LazyMessage[]; chosen: number } | undefined;
  prints?: LazyMessage;
  handout?: Handout | undefined;
}

export interface Suspect {
  bug: Bug;
  title: LazyMessage;
  why: LazyMessage;
}
