import { describeTableFigure, tableFigurePicture } from "../shared/animation-picture.js";
import { codePicture } from "../shared/code-picture.js";
import type { TableFrame } from "../shared/table-frame.js";
import type { Picture } from "../shared/view-kind.js";

export const picture: Picture<TableFrame> = {
  draw: tableFigurePicture,
  aside: (frame, rendering) => [codePicture(frame, rendering)],
  describe: (frame, { context }) => describeTableFigure(frame, context),
};
