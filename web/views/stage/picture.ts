import { note } from "../../drawing/prose.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import type { BoardFrame } from "../shared/board/frame.js";
import { boardPicture, describeBoard } from "../shared/board/picture.js";
import type { Picture } from "../shared/view-kind.js";

export const picture: Picture<BoardFrame> = {
  draw: (frame, rendering) => [
    note(frame.task, rendering.width),
    boardPicture(frame.board, rendering),
    narrationPicture(frame, rendering),
  ],
  describe: (frame, { context }) =>
    sentences(frame.task, describeBoard(frame.board), narrationOf(frame, context)),
};
