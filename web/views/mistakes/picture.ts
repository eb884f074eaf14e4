import { panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph } from "../../drawing/prose.js";
import { stripPicture } from "../../drawing/table-picture.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import { listingPicture } from "../shared/code-picture.js";
import { figuresPicture } from "../shared/figures-picture.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Picture } from "../shared/view-kind.js";
import type { MistakeFrame } from "./frame.js";
import { text } from "./mistakes.en.js";

export const picture: Picture<MistakeFrame> = {
  draw(frame, rendering) {
    const { width, variant } = rendering;
    return [
      panel(width, (room) => [note(variant && text.classicOnly, room)]),
      stack([heading(frame.title, width), paragraph(frame.why, width)], 2),
      narrationPicture(frame, rendering),
      ...frame.tables.map(({ name, cells }) =>
        stack([note(name, width), stripPicture(cells, width)], 4),
      ),
      figuresPicture(frame.figures, width),
    ];
  },
  aside: ({ lines }, { width, context }) =>
    context.shows("code") ? [stack([note(text.fix, width), listingPicture(lines, width)], 4)] : [],
  describe: (frame, { context }) =>
    sentences(asSentence(frame.title), frame.why, narrationOf(frame, context)),
};
