// The stage for a file.
import type { Act } from "../model/act.js";
import { excerpt } from "../text/format.js";
import { faded, moved, type Point } from "./compose.js";
import { atRest, dealing, parted } from "./motion.js";
import { bold, label, rect, type Box, type Scene, type Shape } from "./scene.js";
import { cardHeight, staging, type Heap, type Seat } from "./stage-layout.js";
import { cellShapes, settlingShapes } from "./table-picture.js";

export const stageHeight = 128;
export const captionY = 113;
const cardTop = 32;
const cardWidth = 56;
const halo = 4;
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
export function moverShapes(seat: Seat, x: number, back: string, time: number): Shape[] {
  const card = seat.cell ? settlingShapes(seat.cell, back, cardAt(x), time) : [];
  return [...seatWords(seat, x), ...card];
}

/** The card is dealt `from` a point in the table, whose top lies at the stage's foot. */
export function opponentShapes(
  seat: Seat,
  x: number,
  from: Point | undefined,
  time: number,
): Shape[] {
  const box = cardAt(x);
  const start = from && { x: from.x, y: from.y + stageHeight };
  const card = seat.cell ? dealing(cellShapes(seat.cell, box), box, start, time) : [];
  const empty = !seat.cell || time < atRest ? [rect(box, 8, undefined, "line")] : [];
  return [...seatWords(seat, x), ...empty, ...card];
}

/** `ring` is how strongly it is marked as the take. */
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

export function stageScene(shapes: Shape[], width: number): Scene {
  const size = { width, height: stageHeight };
  return { ...size, shapes: [rect({ x: 0, y: 0, ...size }, 14, "surface"), ...shapes] };
}

/** The stage above its table, and painted after it, since a card passes over the cells. */
export function aboveTable(stage: Scene | undefined, table: Scene): Scene {
  if (!stage) return table;
  return {
    width: stage.width,
    height: stage.height + table.height,
    shapes: [...moved(table.shapes, 0, stage.height), ...stage.shapes],
  };
}

export function stagePicture(act: Act, width: number, time = atRest, dealtFrom?: Point): Scene {
  const { mover, taken, left, opponent } = staging(act, width);
  const middle = width / 2;
  const apart = taken ? 56 : 0;
  const tryTime = act.beat === "try" ? time : atRest;
  const closer = parting * (1 - parted(tryTime));
  return stageScene(
    [
      ...moverShapes(mover, middle - 200, act.provisional, time),
      ...(taken ? heapShapes(taken, middle - apart, closer, parted(tryTime)) : []),
      ...heapShapes(left, middle + apart, -closer),
      ...opponentShapes(opponent, middle + 200, dealtFrom, tryTime),
    ],
    width,
  );
}
