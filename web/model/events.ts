import type { AnyGameMove, GameAnalysis } from "../engine/rule.js";
import type { Analysis, PilesAnalysis, RelatedAnalysis } from "../engine/types.js";
import type { Settings } from "./settings.js";
import type { WidgetErrorCode } from "./widget-error.js";

export type Outcome = "right" | "wrong" | "error" | "too-slow" | "unfinished" | "unreadable";

/** An input of one of the similar problems, or of a registered game. */
export type Input = Partial<{
  values: number[];
  max: number;
  total: number;
  n: number;
  position: number[] | string;
}>;

/** The reader's work, as JSON values by key. Null stands for an entry that is deleted. */
export type WidgetState = Record<string, unknown>;

/** The `detail` of each event that the element fires. */
export interface EventDetails {
  /** The analysis of the view's pile, of its several piles, or of another game's input. */
  "stone-game-solved": Analysis | PilesAnalysis | RelatedAnalysis | GameAnalysis<AnyGameMove>;
  "stone-game-error": { code: WidgetErrorCode; message: string };
  "stone-game-step": { step: string };
  "stone-game-answer": { n: number; correct: boolean; score: number };
  "stone-game-over": { winner: 0 | 1; takes: number[] };
  "stone-game-checked": {
    outcome: Outcome;
    /** The smallest failing input that was found, and its `n` if it has one. */
    input: Input | null;
    n: number | null;
    /** The line of the code that is at fault, from 1. */
    line: number | null;
    /** The whole new text of that line, if changing it alone mends the code. */
    repair: string | null;
    /** What was checked. */
    source: "code" | "output" | "report" | "build";
    /** How many answers were compared with the right ones. */
    tested: number;
    /** Set if the paste is for another problem: its `game`, or "nim-game". */
    belongsTo?: string;
  };
  /** The properties that the reader changed through the widget. */
  "stone-game-change": Partial<Settings>;
  /** The entries of `saveState()` that have just changed. */
  "stone-game-state": WidgetState;
  /** The widget has drawn itself again. */
  "stone-game-render": null;
}

export type Emit = <Type extends keyof EventDetails>(
  type: Type,
  detail: EventDetails[Type],
) => void;
