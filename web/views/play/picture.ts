import { panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph } from "../../drawing/prose.js";
import { text } from "../../games/shared/play.en.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import { boardPicture, boardShowsInput, describeBoard } from "../shared/board/picture.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Picture } from "../shared/view-kind.js";
import type { PlayFrame } from "./frame.js";

export const picture: Picture<PlayFrame> = {
  draw(frame, rendering) {
    const { width } = rendering;
    return [
      stack([heading(frame.title, width), note(frame.task, width)], 2),
      boardPicture(frame.board, rendering),
      narrationPicture(frame, rendering),
      panel(width, (room) => [
        paragraph(frame.review.length > 0 ? text.review : "", room, 16, "text", true),
        ...frame.review.map((sentence) => paragraph(sentence, room)),
      ]),
      note(frame.footnote, width),
    ];
  },
  showsInput: boardShowsInput,
  describe(frame, { context }) {
    const { title, task, board, footnote, review } = frame;
    return sentences(
      asSentence(title),
      task,
      describeBoard(board),
      narrationOf(frame, context),
      ...review,
      footnote,
    );
  },
};
