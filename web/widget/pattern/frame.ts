import type { Survey } from "../../engine/jobs.js";
import type { MapViewport } from "../../model/map-viewport.js";

export interface PatternFrame {
  view: "pattern";
  title: string;
  /** What part of the map is in view. */
  narration: string;
  /** Ascending. */
  losing: Uint32Array;
  viewport: MapViewport;
  selected: number | undefined;
  survey: Survey;
}
