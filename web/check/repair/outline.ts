// What the search for a repair needs to know of some code. Each language's parser gives this, and
// edits.ts makes the edits from it, so that every language gets the same ones.

/** Offsets in the source, as JavaScript counts a string. */
export interface Span {
  start: number;
  end: number;
}

/** Where an expression stands, which decides what may be put around it. */
export type Role =
  | "condition"
  /** A whole value: an argument, a side of a comparison, or what is assigned or returned. */
  | "value"
  | "index"
  /** A side of a sum or a difference. */
  | "term"
  /** An operand of any other arithmetic. */
  | "factor"
  | "target"
  /** What is indexed, or has a member. */
  | "table"
  | "callee";

export type ExpressionKind =
  | "number"
  | "infinity"
  | "boolean"
  | "text"
  | "name"
  /** These four have two parts, with an operator between them. */
  | "arithmetic"
  | "comparison"
  | "logic"
  | "assignment"
  /** These two have one part. */
  | "not"
  | "negation"
  /** Its parts are the function and its arguments. */
  | "call"
  /** Its parts are the table and the index. */
  | "index"
  /** Its parts are the two results. */
  | "conditional"
  | "other";

export interface Expression extends Span {
  kind: ExpressionKind;
  role: Role;
  parts: Span[];
  operator?: Span | undefined;
}

export interface Statement extends Span {
  kind: "expression" | "assignment" | "jump" | "return" | "other";
  /** For a `return` in a loop, what it returns. */
  loopResult?: Span | undefined;
  /** What is left when it is removed, if its block may not be empty. */
  placeholder?: string | undefined;
}

/** A variable or a function, and where it can be used. */
export interface Declaration extends Span {
  name: string;
  /** Set for a function that is declared as one. */
  isFunction?: boolean;
}

/** Lines `first` to `last` could stand before line `before`, indented by `indent` characters. */
export interface Move {
  first: number;
  last: number;
  before: number;
  indent: number;
}

export interface Replacement extends Span {
  text: string;
}

/** It leaves out prints, docstrings, types, and the lines that only try the solution out. */
export interface Outline {
  expressions: Expression[];
  statements: Statement[];
  declarations: Declaration[];
  moves: Move[];
  /** Edits that have no counterpart in other languages, such as a reversed `range`. */
  idioms: Replacement[];
}

/** How a language spells what the edits put in. */
export interface Dialect {
  not: string;
  infinity: string;
  max: string;
  min: string;
  and: string;
  or: string;
  arithmetic: string[];
  /** `=` and its compound forms. */
  assignments: string[];
  /** Operators, functions and keywords, in groups whose members are easily taken for each other. */
  confusable: string[][];
  copyOf: (table: string) => string;
  /** One key for a memo, from two values. */
  keyOf: (one: string, other: string) => string;
  returnTrueIf: (condition: string) => string;
}
