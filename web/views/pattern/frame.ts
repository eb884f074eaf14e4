import type { Survey } from "../../engine/jobs.js";
import type { Period } from "../../engine/subtraction-game.js";
import type { Frame } from "../shared/view-kind.js";
import type { Viewport } from "./map-viewport.js";

/** Its narration says what part of the map is in view. */
export interface PatternFrame extends Frame {
  title: string;
  /** Ascending. */
  losing: Uint32Array;
  /** The share of losing piles at which a mark has its full strength. */
  fullShare: number;
  viewport: Viewport;
  chosen: number | null;
  /** Why the chosen pile wins or loses. Like `byResidue`, it arrives after the rest. */
  explanation: string | undefined;
  counts: Survey["counts"];
  /** Undefined unless one is proven. */
  period: Period | undefined;
  byResidue: number[] | undefined;
  /** Says where the map ends, if that is short of the pile. */
  end: string;
}
