// Draws the narration and the table for exports. The animated views share these.
import { blank, flow, stack } from "../../drawing/compose.js";
import { note, paragraph, phrase } from "../../drawing/prose.js";
import { rect, type Scene } from "../../drawing/scene.js";
import { aboveTable, stagePicture } from "../../drawing/stage-picture.js";
import { centreOfCell, sheetPicture } from "../../drawing/table-picture.js";
import { text } from "../../text/shared/table.en.js";
import { sentences } from "../../text/format.js";
import { language } from "../../text/language.js";
import type { TableFrame } from "./table-frame.js";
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

function keyPicture(key: NonNullable<TableFrame["key"]>, width: number): Scene {
  if (typeof key === "string") return note(key, width);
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

export function tableFigurePicture(frame: TableFrame, rendering: RenderContext): Scene[] {
  const { width, time } = rendering;
  const { key } = frame;
  const stage =
    frame.stage && stagePicture(frame.stage, width, time, (index) => centreOfCell(frame, index));
  return [
    aboveTable(stage, sheetPicture(frame, width, time)),
    narrationPicture(frame, rendering),
    key ? keyPicture(key, width) : blank,
    note(frame.note, width),
  ];
}

export function describeTableFigure(frame: TableFrame, context: Context): string {
  return sentences(frame.summary, frame.marks, narrationOf(frame, context));
}
