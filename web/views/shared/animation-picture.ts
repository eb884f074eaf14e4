// What the animated views have in common, for a file: the narration, and the table as a figure.
import { blank, flow, stack } from "../../drawing/compose.js";
import { note, paragraph, phrase } from "../../drawing/prose.js";
import { rect, type Scene } from "../../drawing/scene.js";
import { aboveTable, stagePicture } from "../../drawing/stage-picture.js";
import { centreOfPile, describeSheet, sheetPicture } from "../../drawing/table-picture.js";
import { text } from "../../text/en/table.js";
import { sentences } from "../../text/format.js";
import { language } from "../../text/language.js";
import type { TableFigureFrame } from "./table-frame.js";
import type { Context, RenderContext, Frame } from "./view-kind.js";

export function narrationOf({ narration }: Frame, { shows }: Context): string {
  return shows("narration") ? narration : "";
}

export function narrationPicture(
  frame: Frame & { upshot?: string },
  rendering: RenderContext,
): Scene {
  const { width, context } = rendering;
  if (!context.shows("narration")) return blank;
  const { narration, upshot = "" } = frame;
  const reason = paragraph(narration.replace(upshot, ""), width);
  return stack([reason, paragraph(upshot, width, 16, "text", true)], 0);
}

function keyPicture(key: NonNullable<TableFigureFrame["key"]>, width: number): Scene {
  const height = 20;
  const words = (said: string): Scene => phrase(said, height, 14, "muted");
  const badge = (state: "win" | "loss"): Scene => {
    const face = phrase(`\u2009${key[state]}\u2009`, height, 13, `${state}-text`, true);
    const ground = rect({ x: 0, y: 0, width: face.width, height }, 4, state);
    return { ...face, shapes: [ground, ...face.shapes] };
  };
  const { lead, win, loss } = text.key;
  const parts = [words(lead), badge("win"), words(win), badge("loss"), words(loss)];
  return flow(language().rightToLeft ? parts.reverse() : parts, width, 6);
}

export function tableFigurePicture(frame: TableFigureFrame, rendering: RenderContext): Scene[] {
  const { width, time } = rendering;
  const { act, key, compares } = frame;
  const stage = act && stagePicture(act, width, time, centreOfPile(frame, act.opponent?.pile));
  return [
    aboveTable(stage, sheetPicture(frame, width, time)),
    narrationPicture(frame, rendering),
    key ? keyPicture(key, width) : blank,
    note(compares ? text.differs : "", width),
  ];
}

export function describeTableFigure(frame: TableFigureFrame, context: Context): string {
  return sentences(describeSheet(frame), narrationOf(frame, context));
}
