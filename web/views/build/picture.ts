import { panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph } from "../../drawing/prose.js";
import { stripPicture } from "../../drawing/table-picture.js";
import { describeCells } from "../../games/stone-game-iv/narration.js";
import { text as pictureText } from "../../text/en/pictures.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import { listingPicture } from "../shared/code-picture.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Context, Picture } from "../shared/view-kind.js";
import type { BuildFrame } from "./frame.js";
import { linesOf, optionsOf } from "./gaps.js";
import { text } from "./text.js";

/** A picture cannot be tapped, so it lists the choices of every empty gap. */
function exercises({ lines }: BuildFrame, { settings }: Context): string[] {
  return lines.flat().flatMap(({ gap, code }) => {
    if (!gap || code) return [];
    const choices = optionsOf(gap, settings.code).map((option) => option.code);
    return sentences(text.questions[gap], pictureText.choices({ choices }));
  });
}

export const picture: Picture<BuildFrame> = {
  draw(frame, rendering) {
    const { width, game, context } = rendering;
    const listing = linesOf(frame.lines).map((code) => ({ code }));
    const questions = exercises(frame, context).map((question) => paragraph(question, width, 14));
    return [
      stack([heading(frame.title, width), note(text.meaning, width)], 2),
      panel(width, (room) => [note(game.classic ? "" : text.classicOnly, room)]),
      listingPicture(listing, width),
      frame.cells.length > 0
        ? stack([note(text.table, width), stripPicture(frame.cells, width)], 4)
        : stack(questions, 4),
      narrationPicture(frame, rendering),
    ];
  },
  describe: (frame, { context }) =>
    sentences(
      asSentence(frame.title),
      text.meaning,
      ...exercises(frame, context),
      describeCells(frame.cells),
      narrationOf(frame, context),
    ),
};
