import type { Scene } from "../../../drawing/scene.js";
import type { MapWords } from "../../../games/map.js";
import type { Cell } from "../../../model/cell.js";
import type { Frame } from "../../shared/view-kind.js";

/** Its narration gives the period, if the map is a line. */
export interface PositionsFrame extends Frame, MapWords {
  title: string;
  /** A line or a plane as it is drawn, or the first cells of a list. */
  shown: Scene | Cell[];
  /** Why the chosen position has its value. Empty if none is chosen. */
  explanation: string;
}
