import type { Picture } from "../shared/view-kind.js";
import type { PatternFrame } from "./frame.js";
import { pilesPicture } from "./piles-picture.js";
import type { PositionsFrame } from "./positions/frame.js";
import { positionsPicture } from "./positions/picture.js";

type AnyFrame = PatternFrame | PositionsFrame;

const pictureOf = (frame: AnyFrame): Picture<AnyFrame> =>
  "losing" in frame ? pilesPicture : positionsPicture;

export const picture: Picture<AnyFrame> = {
  draw: (frame, rendering) => pictureOf(frame).draw(frame, rendering),
  aside: (frame, rendering) => pictureOf(frame).aside?.(frame, rendering) ?? [],
  describe: (frame, figure) => pictureOf(frame).describe(frame, figure),
};
