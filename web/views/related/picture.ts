import { centreOf, flow, moved, panel } from "../../drawing/compose.js";
import { atRest } from "../../drawing/motion.js";
import { heading, note, paragraph, widthOf } from "../../drawing/prose.js";
import { bold, label, rect, type Scene } from "../../drawing/scene.js";
import {
  aboveTable,
  captionY,
  moverShapes,
  opponentShapes,
  stageScene,
} from "../../drawing/stage-picture.js";
import { cellShapes, settlingShapes } from "../../drawing/table-picture.js";
import type { Tile } from "../../games/shared/presentation.js";
import { text as tableText } from "../../text/en/table.js";
import { sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import { codePicture } from "../shared/code-picture.js";
import { asSentence } from "../shared/shell-picture.js";
import type { RenderContext, Picture } from "../shared/view-kind.js";
import type { RelatedFrame } from "./frame.js";

type Stage = NonNullable<RelatedFrame["stage"]>;
type Sheet = NonNullable<RelatedFrame["sheet"]>;

const seatWidth = 90;

function tileScene({ text, taken }: Tile): Scene {
  const size = { width: Math.max(30, widthOf(text, 14, true) + 12), height: 30 };
  const shapes = [
    rect({ x: 0, y: 0, ...size }, 7, taken ? "accent" : "background", taken ? undefined : "line"),
    label(text, size.width / 2, 15, 14, taken ? "accent-text" : "text", bold),
  ];
  return { ...size, shapes };
}

function stagePicture(
  stage: Stage,
  sheet: Sheet,
  rendering: RenderContext,
  settleTime: number,
): Scene {
  const { mover, tiles, caption, others } = stage;
  const { width, time } = rendering;
  const middle = (width - seatWidth * (others.length - 1)) / 2;
  const row = flow(tiles.map(tileScene), 320, 4);
  const dealTime = mover.cell?.state === "provisional" ? time : atRest;
  const opponents = others.flatMap((other, index) => {
    const from = sheet.cells.find(({ face }) => face.pile === other.cell?.pile);
    const x = width - seatWidth * (others.length - index);
    return opponentShapes(other, x, from && centreOf(from), dealTime);
  });
  const shapes = [
    ...moverShapes(mover, seatWidth, tableText.letters.loss, settleTime),
    ...moved(row.shapes, middle - row.width / 2, 65 - row.height / 2),
    label(caption, middle, captionY, 13, "muted"),
    ...opponents,
  ];
  return stageScene(shapes, width);
}

function sheetPicture({ cells, current, behind, over, ...size }: Sheet, time: number): Scene {
  const cards = cells.flatMap((cell) =>
    cell.number === current
      ? settlingShapes(cell.face, tableText.letters.loss, cell, time, true)
      : cellShapes(cell.face, cell),
  );
  return { ...size, shapes: [...behind, ...cards, ...over] };
}

function tablePicture(frame: RelatedFrame, sheet: Sheet, rendering: RenderContext): Scene[] {
  const settleTime = frame.flips ? rendering.time : atRest;
  const stage = frame.stage && stagePicture(frame.stage, sheet, rendering, settleTime);
  return [
    aboveTable(stage, sheetPicture(sheet, settleTime)),
    narrationPicture(frame, rendering),
    note(rendering.context.shows("narration") ? frame.key : "", rendering.width),
  ];
}

function matchPicture(frame: RelatedFrame, rendering: RenderContext): Scene[] {
  const { title = "", tiles = [], key } = frame;
  return [
    heading(title, rendering.width),
    narrationPicture(frame, rendering),
    panel(rendering.width, (room) => [flow(tiles.map(tileScene), room, 4), paragraph(key, room)]),
  ];
}

export const picture: Picture<RelatedFrame> = {
  draw: (frame, rendering) =>
    frame.sheet ? tablePicture(frame, frame.sheet, rendering) : matchPicture(frame, rendering),
  aside: (frame, rendering) => [codePicture(frame, rendering)],
  describe(frame, { context }) {
    const { title, key } = frame;
    return sentences(title && asSentence(title), key, narrationOf(frame, context));
  },
};
