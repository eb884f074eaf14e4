// Places the positions of a line or a plane in rows and columns.
import type { GameMap, MapLine, MapPlane } from "../../../games/map.js";
import { clamp } from "../../../model/numbers.js";
import { largestCell, type MapSize } from "../map-viewport.js";

const mostHeight = 440;
/** A plane that is far from square is stretched to this width or height, so that it can be seen. */
const leastSide = 200;
/** A short period is repeated within a row, until there are about so many rows or columns. */
const comfortable = { rows: 16, columns: 24 };
const widestColumn = 48;

/** Places are counted row by row. */
export interface MapGrid {
  size: MapSize;
  /** The position at a place, or −1 if there is none. */
  indexAt(place: number): number;
  placeOf(index: number): number;
  /** The numbers that the axes show. */
  rowNumber(row: number): number;
  columnNumber(column: number): number;
}

function usualRowWidth({ outcomes: { length: count }, period }: GameMap): number {
  if (!period || period.length === 1) return 10 * Math.ceil(Math.sqrt(count) / 14);
  const { length } = period;
  const wanted = Math.ceil(count / comfortable.rows / length);
  return length * clamp(wanted, 1, Math.max(1, Math.floor(comfortable.columns / length)));
}

function lineGrid(map: GameMap, { first }: MapLine, room: number, columns: number | null): MapGrid {
  const n = map.outcomes.length - 1;
  const rowWidth = columns ?? usualRowWidth(map);
  return {
    size: { n, rowWidth, width: Math.min(room, rowWidth * widestColumn), height: mostHeight },
    indexAt: (place) => (place >= 0 && place <= n ? place : -1),
    placeOf: (index) => index,
    rowNumber: (row) => first + row * rowWidth,
    columnNumber: (column) => column,
  };
}

function planeGrid({ top, left, columns, places }: MapPlane, room: number): MapGrid {
  const rows = places.length / columns;
  const side = Math.min(largestCell, room / columns, mostHeight / rows);
  const extent = (count: number): number =>
    Math.max(count * side, Math.min(count * largestCell, leastSide));
  return {
    size: {
      n: places.length - 1,
      rowWidth: columns,
      width: Math.min(room, extent(columns)),
      height: extent(rows),
      stretchesRows: true,
    },
    indexAt: (place) => places[place] ?? -1,
    placeOf: (index) => places.indexOf(index),
    rowNumber: (row) => top + row,
    columnNumber: (column) => left + column,
  };
}

/** Undefined for a list. `columns` is the reader's own width for the rows of a line. */
export function gridOf(map: GameMap, room: number, columns: number | null): MapGrid | undefined {
  const { shape } = map;
  if (shape.kind === "list") return undefined;
  return shape.kind === "line" ? lineGrid(map, shape, room, columns) : planeGrid(shape, room);
}
