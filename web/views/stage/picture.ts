import { note } from "../../drawing/prose.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import type { BoardFrame } from "../shared/board/frame.js";
import { boardPicture, describeBoard } from "../shared/board/picture.js";
import type { Picture } from "../shared/view-kind.js";

/** The alt text of a short animation tells the whole game. */
const mostStepsTold = 12;

export const picture: Picture<BoardFrame> = {
  draw: (frame, rendering) => [
    note(frame.task, rendering.width),
    boardPicture(frame.board, rendering),
    narrationPicture(frame, rendering),
  ],
  describe(frame, { context, all }) {
    const told = frame === all.at(-1) && all.length <= mostStepsTold ? all : [frame];
    const narration = told.map((step) => narrationOf(step, context));
    return sentences(frame.task, ...narration, describeBoard(frame.board));
  },
};
