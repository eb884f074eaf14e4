import { blank, panel, stack } from "../../drawing/compose.js";
import { heading, note, paragraph } from "../../drawing/prose.js";
import type { Scene } from "../../drawing/scene.js";
import { stagePicture } from "../../drawing/stage-picture.js";
import { stripPicture } from "../../drawing/table-picture.js";
import { nameOfGame } from "../../games/names.js";
import { sentences } from "../../text/format.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Picture } from "../shared/view-kind.js";
import { fewSuspects, type CheckFrame } from "./frame.js";
import { text } from "../../check/check.en.js";

function suspectsPicture({ lead, suspects }: CheckFrame, width: number): Scene {
  const count = suspects.length;
  if (count > fewSuspects) return note(text.manySuspects({ count }), width);
  return panel(width, (room) => [
    note(lead, room),
    ...suspects.flatMap(({ title, why }) => [
      paragraph(title, room, 16, "text", true),
      paragraph(why, room),
    ]),
  ]);
}

/** The report, without the paste that it is about. Before there is one, the problem. */
export const picture: Picture<CheckFrame> = {
  draw(frame, { width, variant, context }) {
    const { title, task, basis, quote, rows, stage, reason } = frame;
    if (task) return [heading(nameOfGame(context.settings.game), width), paragraph(task, width)];
    return [
      stack([heading(title, width), note(sentences(basis, variant), width)], 2),
      panel(width, (room) => [paragraph(quote, room)]),
      ...rows.map(({ name, cells }) => stack([note(name, width), stripPicture(cells, width)], 4)),
      stage ? stagePicture(stage, width) : blank,
      paragraph(reason, width),
    ];
  },
  aside: (frame, { width }) => [suspectsPicture(frame, width), paragraph(frame.advice, width)],
  describe: ({ title, task, reason, advice }, { context }) =>
    sentences(asSentence(task ? nameOfGame(context.settings.game) : title), task, reason, advice),
};
