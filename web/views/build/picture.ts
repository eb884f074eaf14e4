import { flow, panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph } from "../../drawing/prose.js";
import type { Scene } from "../../drawing/scene.js";
import { stripPicture } from "../../drawing/table-picture.js";
import { describeCells } from "../../games/stone-game-iv/narration.js";
import { text as pictureText } from "../../text/shared/pictures.en.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import { codeChip, listingPicture, type MarkedLine } from "../shared/code-picture.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Context, Picture } from "../shared/view-kind.js";
import type { BuildFrame } from "./frame.js";
import { gaps, optionsOf, type Gap, type Piece } from "./gaps.js";
import { text } from "./build.en.js";

/** Gaps are numbered in the order of the listing. */
const numberOf = (gap: Gap): number => gaps.indexOf(gap) + 1;

/** Each gap is boxed. An empty one holds the number of its question. */
function markedLine(pieces: Piece[], blamed: Gap | undefined): MarkedLine {
  let code = "";
  const boxes = pieces.flatMap(({ code: piece, gap }) => {
    const start = code.length;
    code += gap ? ` ${piece || `(${String(numberOf(gap))})`} ` : piece;
    return gap ? { start, end: code.length, empty: !piece } : [];
  });
  return { code, gaps: boxes, blamed: pieces.some(({ gap }) => gap && gap === blamed) };
}

interface Exercise {
  question: string;
  choices: string[];
}

/** A picture cannot be tapped, so it lists the choices of every empty gap. */
function exercises({ lines }: BuildFrame, { settings }: Context): Exercise[] {
  return lines.flat().flatMap(({ gap, code }) => {
    if (!gap || code) return [];
    return {
      question: `(${String(numberOf(gap))}) ${text.questions[gap]}`,
      choices: optionsOf(gap, settings.code).map((option) => option.code),
    };
  });
}

const exercisePicture = ({ question, choices }: Exercise, width: number): Scene =>
  stack([paragraph(question, width, 14), flow(choices.map(codeChip), width, 8)], 4);

const describeExercise = ({ question, choices }: Exercise): string =>
  sentences(question, pictureText.choices({ choices: choices.map((code) => `“${code}”`) }));

export const picture: Picture<BuildFrame> = {
  draw(frame, rendering) {
    const { width, variant, context } = rendering;
    const listing = frame.lines.map((pieces) => markedLine(pieces, frame.blamed));
    const questions = exercises(frame, context).map((exercise) => exercisePicture(exercise, width));
    return [
      stack([heading(frame.title, width), note(frame.task, width)], 2),
      panel(width, (room) => [note(variant && text.classicOnly, room)]),
      listingPicture(listing, width),
      ...(frame.cells.length > 0
        ? [
            stack([note(text.table, width), stripPicture(frame.cells, width, true)], 4),
            narrationPicture(frame, rendering),
          ]
        : [stack(questions, 10)]),
    ];
  },
  describe: (frame, { context }) =>
    sentences(
      asSentence(frame.title),
      frame.task,
      ...exercises(frame, context).map(describeExercise),
      describeCells(frame.cells),
      frame.cells.length > 0 && narrationOf(frame, context),
    ),
};
