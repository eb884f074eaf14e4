// Draws the stage for exports. stage.ts draws it on screen.
import type { Seat, Stage, Tile } from "../model/stage.js";
import { excerpt } from "../text/format.js";
import { faded, flow, moved, type Point } from "./compose.js";
import { atRest, dealing, parted } from "./motion.js";
import { widthOf } from "./prose.js";
import { bold, label, rect, type Box, type Scene, type Shape } from "./scene.js";
import { cardHeight, heapsOf, shortened, type Heap } from "./stage-layout.js";
import { cellShapes, settlingShapes } from "./table-picture.js";

const stageHeight = 128;
const captionY = 113;
const cardTop = 32;
const cardWidth = 56;
const halo = 4;
/** From the middle of the stage to a seat, and from one seat to the next. */
const seatDistance = 210;
const seatPitch = 90;
/** How far the two heaps move as they part. */
const parting = 24;

const cardAt = (x: number): Box => ({
  x: x - cardWidth / 2,
  y: cardTop,
  width: cardWidth,
  height: cardHeight,
});

function seatWords({ name, caption }: Seat, x: number): Shape[] {
  return [label(excerpt(name), x, 18, 13, "text", bold), label(caption, x, captionY, 13, "muted")];
}

/** `back` is what the card shows before it is settled. */
function moverShapes(seat: Seat, x: number, back: string | undefined, time: number): Shape[] {
  const { cell } = seat;
  const face = cell?.state === "provisional" ? { ...cell, label: `${cell.label}?` } : cell;
  const card = face ? settlingShapes(face, back, cardAt(x), time) : [];
  return [...seatWords(seat, x), ...card];
}

/**
 * The opponent's card. It moves in `from` a point in the table, measured from the bottom of the
 * stage.
 */
function opponentShapes(seat: Seat, x: number, from: Point | undefined, time: number): Shape[] {
  const box = cardAt(x);
  const start = from && { x: from.x, y: from.y + stageHeight };
  const card = seat.cell ? dealing(cellShapes(seat.cell, box), box, start, time) : [];
  const empty = !seat.cell || time < atRest ? [rect(box, 8, undefined, "line")] : [];
  return [...seatWords(seat, x), ...empty, ...card];
}

/** A heap of stones. `ring` is the strength of the outline that marks it as the take. */
function heapShapes({ scene, caption }: Heap, x: number, offset: number, ring = 0): Shape[] {
  const [left, top] = [x + offset - scene.width / 2, cardTop + (cardHeight - scene.height) / 2];
  const around = {
    x: left - halo,
    y: top - halo,
    width: scene.width + 2 * halo,
    height: scene.height + 2 * halo,
  };
  const outline = rect(around, 7, undefined, "accent", { "stroke-width": 1.5 });
  return [
    ...(ring > 0 ? faded([outline], ring) : []),
    ...moved(scene.shapes, left, top),
    label(caption, x, captionY, 13, "muted"),
  ];
}

export function tileScene({ text, taken }: Tile): Scene {
  const size = { width: Math.max(30, widthOf(text, 14, true) + 12), height: 30 };
  const shapes = [
    rect({ x: 0, y: 0, ...size }, 7, taken ? "accent" : "background", taken ? undefined : "line"),
    label(text, size.width / 2, 15, 14, taken ? "accent-text" : "text", bold),
  ];
  return { ...size, shapes };
}

function moveShapes({ move }: Stage, middle: number, width: number, time: number): Shape[] {
  if ("tiles" in move) {
    const row = flow(shortened(move.tiles, width).map(tileScene), 320, 4);
    const top = cardTop + (cardHeight - row.height) / 2;
    return [
      ...moved(row.shapes, middle - row.width / 2, top),
      label(move.caption, middle, captionY, 13, "muted"),
    ];
  }
  const { taken, left } = heapsOf(move, width);
  const apart = taken ? 56 : 0;
  const closer = parting * (1 - parted(time));
  return [
    ...(taken ? heapShapes(taken, middle - apart, closer, parted(time)) : []),
    ...heapShapes(left, middle + apart, -closer),
  ];
}

/**
 * Places the stage above its table. It is painted last, because a moving card passes over the
 * cells.
 */
export function aboveTable(stage: Scene | undefined, table: Scene): Scene {
  if (!stage) return table;
  return {
    width: stage.width,
    height: stage.height + table.height,
    shapes: [...moved(table.shapes, 0, stage.height), ...stage.shapes],
  };
}

/** `centreOfCell` says where in the table a card is dealt from. */
export function stagePicture(
  stage: Stage,
  width: number,
  time = atRest,
  centreOfCell?: (index: number | undefined) => Point | undefined,
): Scene {
  const { mover, others, trying, provisional } = stage;
  const middle = (width - seatPitch * (others.length - 1)) / 2;
  const tryTime = trying ? time : atRest;
  const size = { width, height: stageHeight };
  const shapes = [
    rect({ x: 0, y: 0, ...size }, 14, "surface"),
    ...moverShapes(mover, middle - seatDistance, provisional, time),
    ...moveShapes(stage, middle, width, tryTime),
    ...others.flatMap((other, index) =>
      opponentShapes(
        other,
        middle + seatDistance + index * seatPitch,
        centreOfCell?.(other.cell?.index),
        tryTime,
      ),
    ),
  ];
  return { ...size, shapes };
}
