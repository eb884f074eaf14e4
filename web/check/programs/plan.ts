/** One argument's value in every call. */
export interface Column {
  name: string;
  type: "number" | "list" | "text";
  /** The values, as they stand between braces. */
  literal: string;
}

/** The pieces of a program that C++ and Java write alike. The loop's counter is `i`. */
export interface Plan {
  source: string;
  owner: string | undefined;
  columns: Column[];
  count: string;
  call: string;
  /** Says which call an answer is for: its one number, or else its index. */
  key: string;
  /** Starts each line of ours, to tell it from the learner's own prints. */
  mark: string;
}

export interface Program {
  fileName: string;
  source: string;
  /** Compiles and runs the file, in a shell. */
  command: string;
}
