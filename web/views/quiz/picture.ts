import { blank, flow, moved, panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph, phrase, widthOf } from "../../drawing/prose.js";
import { bold, label, rect, type Scene } from "../../drawing/scene.js";
import { sheetPicture, stripPicture } from "../../drawing/table-picture.js";
import { text as words } from "../../text/shared/pictures.en.js";
import { sentences } from "../../text/format.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Picture } from "../shared/view-kind.js";
import type { Choice, ChoiceRow } from "./choices.js";
import type { QuizFrame } from "./frame.js";
import { stonesScene } from "./stones.js";
import { text } from "./quiz.en.js";

const height = 44;

function choicePicture({ name, chosen, mark }: Choice): Scene {
  const face = sentences(name, mark && text.signs[mark]);
  const width = Math.max(96, widthOf(face, 16, true) + 24);
  const edge = mark === "wrong" ? "loss-accent" : chosen || mark ? "accent" : "line";
  const box = { x: 1, y: 1, width: width - 2, height: height - 2 };
  const shapes = [
    rect(box, 9, chosen ? "surface" : undefined, edge, { "stroke-width": chosen ? 2 : 1 }),
    label(face, width / 2, height / 2, 16, "text", bold),
  ];
  return { width, height, shapes };
}

function rowPicture({ label: name, choices }: ChoiceRow, width: number): Scene {
  const lead = name ? [phrase(name, height, 16, "text")] : [];
  return flow([...lead, ...choices.map(choicePicture)], width, 8);
}

function describeRow({ label: name, choices }: ChoiceRow): string {
  const names = choices.map(({ name, mark }) => (mark ? text.marks[mark]({ name }) : name));
  return name ? words.choicesFor({ name, choices: names }) : words.choices({ choices: names });
}

function stonesPicture(count: number, width: number): Scene {
  return panel(width, (room) => {
    const stones = stonesScene(count, room);
    return [{ ...stones, shapes: moved(stones.shapes, (room - stones.width) / 2, 0) }];
  });
}

export const picture: Picture<QuizFrame> = {
  draw: ({ progress, title, task, cells, stones, rows, answered, narration, sheet }, { width }) => [
    stack([note(progress, width), heading(title, width), note(task, width)], 2),
    stripPicture(cells, width),
    stones === undefined ? blank : stonesPicture(stones, width),
    ...rows.map((row) => rowPicture(row, width)),
    panel(width, (room) => [paragraph(answered ? narration : "", room)]),
    sheet ? sheetPicture(sheet, width) : blank,
  ],
  describe: ({ title, task, rows, answered, narration }) =>
    sentences(asSentence(title), task, ...rows.map(describeRow), answered && narration),
};
