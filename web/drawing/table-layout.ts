// Where the table's cells and arcs go. Only a window of rows is ever laid out.
import type { Cell, LookUp } from "../model/cell.js";
import { clamp, range } from "../model/numbers.js";
import { text } from "../text/shared/table.en.js";
import { arc, arcRoom, columnGap } from "./arcs.js";
import { textWidth } from "./measure.js";
import { sizes, spaces } from "./metrics.js";
import { stroke, type Box, type Shape } from "./scene.js";
import { tightWidth } from "./widths.js";

export const { cellHeight } = sizes;
export const heightOfCell = (nameLines: number): number => cellHeight + 13 * (nameLines - 1);
/** A table on screen grows no wider. */
export const widestTable = 760;
/** The most width for the tries of the last cell, when that is the only cell shown. */
export const lastRowRoom = 720;
const scrollbarRoom = 10;
/** The most arcs to cells outside the window. More would be a tangle. */
const mostFar = 3;
/** Room for a focus ring. */
export const edge = 2;

/** The rows of a table, and how many of them fit at once. */
export interface TableWindow {
  columns: number;
  rowHeight: number;
  rows: number;
  /** How many rows do not fit, which is also the largest first row. */
  hiddenRows: number;
  width: number;
  height: number;
  /** The last cell, if the cells are laid out from it back to the first. */
  reversedFrom?: number | undefined;
}

/** A cell in the window. Only the rows layout lists its tries: the last few, of `tries` in all. */
export interface Row {
  cell: Cell;
  lookUps: LookUp[];
  tries: number;
}

/** The part of a table that is in view. */
export interface Sheet {
  /** "last" when the table is too long to draw, and only its last cell is shown. */
  layout: "grid" | "rows" | "last";
  window: TableWindow;
  firstRow: number;
  rows: Row[];
  /** The cell being solved, or -1 before the first. */
  current: number;
  /** The cells and arcs of the grid layout. Empty in the others. */
  placed: PlacedCells;
  /** The label of a cell before it flips to a win. Undefined in a game with scores. */
  provisional: string | undefined;
}

export function tableWindow(
  grid: boolean,
  n: number,
  room: number,
  staged = false,
  columnWidth = 0,
  widest = widestTable,
  nameLines = 1,
): TableWindow {
  const narrow = room < 500;
  const fitting = Math.max(2, Math.floor((Math.min(room, widest) + columnGap) / columnWidth));
  const columns = grid ? Math.min(fitting, room < tightWidth ? 3 : narrow ? 5 : 10) : 1;
  const rowHeight = heightOfCell(nameLines) + (grid ? arcRoom : 4);
  // The stage takes the place of some rows.
  const total = Math.floor(n / columns) + 1;
  const rows = Math.min(
    total,
    (grid ? (narrow ? 4 : 6) : 8) - (staged ? (grid && narrow ? 1 : 2) : 0),
  );
  const width = Math.min(room, widest) - (total > rows ? scrollbarRoom : 0);
  return {
    columns,
    rowHeight,
    rows,
    hiddenRows: total - rows,
    width,
    height: rows * rowHeight + 4,
  };
}

/** A cell's place in reading order. The same sum gives the cell at a place. */
const placeOf = ({ reversedFrom }: TableWindow, cell: number): number =>
  reversedFrom === undefined ? cell : reversedFrom - cell;

const rowOf = (window: TableWindow, cell: number): number =>
  Math.floor(placeOf(window, cell) / window.columns);

/** The scroll position that shows `cell` and the most of the earlier cells, which it looks up. */
export function firstRowFor(window: TableWindow, cell: number): number {
  const above = window.reversedFrom === undefined ? window.rows - 1 : 0;
  return clamp(rowOf(window, cell) - above, 0, window.hiddenRows);
}

/** The scroll position nearest to `firstRow` that shows `cell`. */
export function firstRowNear(window: TableWindow, firstRow: number, cell: number): number {
  const { columns, rows, hiddenRows, reversedFrom } = window;
  // In the grid, one row of earlier cells stays in view for the look-ups.
  const spare = columns > 1 ? 1 : 0;
  const [above, below] = reversedFrom === undefined ? [spare, 0] : [0, spare];
  const row = rowOf(window, cell);
  return clamp(clamp(firstRow, row + below - rows + 1, row - above), 0, hiddenRows);
}

/** The cell that is drawn so many rows below `cell` and columns to its right. It may not exist. */
export function cellBeside(window: TableWindow, cell: number, down: number, right: number): number {
  return placeOf(window, placeOf(window, cell) + down * window.columns + right);
}

/** In reading order. */
export function cellsIn(window: TableWindow, firstRow: number, n: number): number[] {
  const { columns, rows } = window;
  const places = range(firstRow * columns, Math.min(n, (firstRow + rows) * columns - 1));
  return places.map((place) => placeOf(window, place));
}

export interface PlacedCell extends Box {
  cell: Cell;
}

export interface PlacedCells {
  cells: PlacedCell[];
  /** Shapes that are drawn under the cells, and over them. */
  behind: Shape[];
  over: Shape[];
}

/**
 * The latest look-ups whose cells lie before the window. They are shown at the start of its top
 * row, which may displace the cell of another look-up.
 */
function farCells(rows: Row[], source: number, lookUps: LookUp[]): Cell[] {
  const first = rows[0]?.cell.index ?? 0;
  const far: Cell[] = [];
  if (source < first || source >= first + rows.length) return far;
  for (const { cell } of lookUps.toReversed()) {
    if (cell.index >= first + far.length || far.length >= Math.min(mostFar, source - first)) break;
    far.push(cell);
  }
  return far;
}

const overlap = (a: Box, b: Box): boolean =>
  a.y === b.y && a.x < b.x + b.width && b.x < a.x + a.width;

/** Cells that follow each other in rows, with arcs from `source` to what it looks up. */
export function layOutInOrder(
  window: TableWindow,
  rows: Row[],
  source: number,
  lookUps: LookUp[],
): PlacedCells {
  const { columns, rowHeight, width } = window;
  const pitch = (width + columnGap - 2 * edge) / columns;
  const far = window.reversedFrom === undefined ? farCells(rows, source, lookUps) : [];
  const cells = rows.map(({ cell }, index) => ({
    cell: far[index] ?? cell,
    x: edge + (index % columns) * pitch,
    y: Math.floor(index / columns) * rowHeight + arcRoom,
    width: pitch - columnGap,
    height: rowHeight - arcRoom,
  }));
  const behind: Shape[] = [];

  // A dotted line stands where cells are skipped.
  for (const [index, { cell, x, y, width: cellWidth }] of cells.slice(0, far.length).entries()) {
    if (cells[index + 1]?.cell.index === cell.index + 1 || index === columns - 1) continue;
    const line = ["M", x + cellWidth + columnGap / 2, y + 2, "v", cellHeight - 2];
    behind.push(stroke(line, "muted", 2, { "stroke-dasharray": "0 5" }));
  }
  return withArcs(cells, behind, source, lookUps);
}

const arcColours = { flip: "loss-accent", best: "accent", none: "muted" } as const;

export function withArcs(
  cells: PlacedCell[],
  behind: Shape[],
  source: number,
  lookUps: LookUp[],
): PlacedCells {
  const grid: PlacedCells = { cells, behind, over: [] };
  const placed = new Map(cells.map((box) => [box.cell.index, box]));
  const from = placed.get(source);
  const labels: Box[] = [];
  const right = Math.max(...cells.map(({ x, width }) => x + width));
  // Draw the latest look-up first, so that it keeps its label when labels overlap.
  for (const { label, cell, emphasis } of lookUps.toReversed()) {
    const to = placed.get(cell.index);
    if (!from || !to) continue;

    const alone = lookUps.length === 1;
    const { line, tag, box } = arc(from, to, label, arcColours[emphasis ?? "none"], alone, right);
    if (!labels.some((other) => overlap(other, box))) {
      labels.push(box);
      grid.over.unshift(...tag);
    }
    grid.behind[emphasis ? "push" : "unshift"](...line);
  }
  return grid;
}

/** The cells of the rows layout, one at the start of each row. */
export function rowCells({ rows, window }: Sheet): PlacedCell[] {
  return rows.map(({ cell }, row) => ({
    cell,
    x: 3,
    y: row * window.rowHeight + 4,
    width: 58,
    height: cellHeight,
  }));
}

/** The room beside each of those cells. */
export const triesRoom = ({ window }: Sheet): number => window.width - sizes.triesLeft - edge;

/** The last tries of a row that fit in `width`, and the note that stands before them. */
export function fitRow(
  { cell, lookUps, tries }: Row,
  width: number,
): { note: string; shown: LookUp[] } {
  let room = width - 40;
  let count = 0;
  for (const lookUp of lookUps.toReversed()) {
    room -= chipWidth(lookUp) + spaces.gap;
    if (room < (count + 1 === tries ? -40 : 0) && count > 0) break;
    count++;
  }
  const none = tries === 0 && cell.state !== "unknown" ? text.none : "";
  return {
    note: tries > count ? text.earlier({ count: tries - count }) : none,
    shown: lookUps.slice(lookUps.length - count),
  };
}

export function chipText({ label, cell }: LookUp): string {
  return `${label} → ${cell.name}`;
}

export function chipWidth(lookUp: LookUp): number {
  const words = textWidth(`${chipText(lookUp)} `, sizes.chipText);
  // The padding of the chip and of its value, and its border.
  const edges = spaces.chipLeft + 3 * spaces.gap + 2;
  return words + textWidth(lookUp.cell.label, sizes.chipText, true) + edges;
}
