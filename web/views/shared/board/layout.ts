// Lays out the seats and the piles, for both the screen and exports. Nothing here depends on the
// turn, so the board does not shift as stones leave.
import type { Box } from "../../../drawing/scene.js";
import { cardHeight } from "../../../drawing/stage-layout.js";
import { tightWidth } from "../../../drawing/widths.js";
import { pitchWithin } from "./scale.js";

export const widestBoard = 760;
/** The room for the words above a heap or a card, and again for those below. */
export const captionHeight = 28;
const margin = 6;
const widestPlace = 200;
const largestHeap = 150;
const largestStone = 26;

export interface BoardLayout {
  width: number;
  height: number;
  /** The room for one stone. All heaps share it, so that they are to the same scale. */
  pitch: number;
  seats: Box[];
  piles: Box[];
}

/** The piles stand between the seats if they fit there, and otherwise in rows below. */
export function layOutBoard(count: number, largest: number, room: number): BoardLayout {
  const width = Math.min(room, widestBoard);
  const inner = width - 2 * margin;
  const fitting = Math.max(2, Math.floor(inner / (largest < 1000 ? 54 : 84)));
  const between = (count === 1 && room >= tightWidth) || count + 2 <= fitting;
  const rowsBelow = between ? 0 : Math.ceil(count / fitting);
  const columns = between
    ? count + 2
    : Math.max(room < tightWidth ? 2 : 3, Math.ceil(count / rowsBelow));
  const placeWidth = Math.min(widestPlace, inner / columns);
  const side = Math.min(placeWidth - 14, between ? largestHeap : cardHeight);
  const pitch = Math.min(largestStone, pitchWithin(side, largest));
  const heapHeight = Math.min(side, pitch * Math.ceil(Math.sqrt(largest)));
  const placeHeight = Math.max(cardHeight, heapHeight) + 2 * captionHeight;
  const place = (column: number, row: number): Box => ({
    x: width / 2 + (column - columns / 2) * placeWidth,
    y: margin + row * placeHeight,
    width: placeWidth,
    height: placeHeight,
  });
  return {
    width,
    height: (1 + rowsBelow) * placeHeight + 2 * margin,
    pitch,
    seats: [place(0, 0), place(columns - 1, 0)],
    piles: Array.from({ length: count }, (_, index) =>
      between
        ? place(index + 1, 0)
        : place(count === 1 ? 0.5 : index % columns, 1 + Math.floor(index / columns)),
    ),
  };
}
