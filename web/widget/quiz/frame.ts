import type { Cell } from "../table/cell.js";
import type { TableFrame } from "../table/frame.js";

export interface QuizFrame {
  view: "quiz";
  /** The question. */
  title: string;
  /** The rules, or once the question is answered, the explanation. */
  narration: string;
  choices: string[];
  /** The cells that the question gives, and those that it asks for. */
  cells: Cell[];
  /** Only once the question is answered. */
  table: TableFrame | undefined;
}
