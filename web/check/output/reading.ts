// What the reader makes of a paste: plain data, with no sentences.

export interface PileAnswer {
  pile: number;
  wins: boolean;
}

/** What a text leaves open. Columns count from 1, among the numbers or among the answers. */
export type Assumption =
  | { firstPile: 0 | 1 }
  | { listed: "winning" | "losing" }
  | { pileColumn: number; answerColumn: number };

export interface Meaning {
  assuming?: Assumption;
  answers: PileAnswer[];
}

export interface Place {
  /** From 1. */
  line: number;
  text: string;
}

/** How the text was read, so that nothing is dropped in silence. */
export interface Notes {
  /** Lines that hold no answers: headings, prompts, an editor's last words. */
  skipped: Place[];
  /** Words and extra columns that were passed over among the answers, each once. */
  ignored: string[];
  /** A label or a heading made "true" mean that the pile loses. */
  inverted: boolean;
  /** The first None, null or undefined. Each was read as false. */
  blank?: string | undefined;
  /** Piles past the limit were left out. */
  cut: boolean;
}

export interface Answers {
  form: "values" | "pairs" | "piles";
  /** More than one where the text is open, and then the learner is to be asked. */
  meanings: Meaning[];
}

export type Fault =
  | "too-large"
  | "above-limit"
  | "no-answers"
  | "not-an-answer"
  | "after-gap"
  | "out-of-order"
  | "no-answer-for-pile"
  | "misfit";

export interface Unreadable {
  form: "unreadable";
  fault: Fault;
  /** The token at fault, unless it is the paste as a whole. */
  at?: Place;
}

export type Reading = (Answers & { notes: Notes }) | Unreadable;

export function unreadable(fault: Fault, at?: Place): Unreadable {
  return { form: "unreadable", fault, ...(at && { at: { line: at.line, text: at.text } }) };
}
