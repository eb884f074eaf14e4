// Lays out a table whose cells have a row and a column. Only a window of it is drawn: rows and
// columns far from the current cell are skipped, so that the cells it looks up are always in view.
import type { Cell, LookUp } from "../model/cell.js";
import { clamp, range } from "../model/numbers.js";
import { arcRoom, columnGap } from "./arcs.js";
import { fromEnd, fromStart, label, stroke, type Shape } from "./scene.js";
import {
  cellHeight,
  edge,
  widestTable,
  withArcs,
  type PlacedCells,
  type TableWindow,
} from "./table-layout.js";

const widestPitch = 110;
const rowHeight = cellHeight + arcRoom;
/** The room for the labels of the axes. */
const axisRoom = { left: 44, top: 16 };

export interface Grid {
  rows: number;
  columns: number;
  cellAt(row: number, column: number): number | undefined;
  placeOf(cell: number): [row: number, column: number];
  /** If set, the rows and the columns are labelled with these two names, and their positions' numbers. */
  axes?: string[];
  positionAt(row: number, column: number): number[];
}

export interface GridView {
  /** The cells that must be in the window, which is laid out around the first. */
  needed: number[];
  /** The cell that the arcs start from. */
  source: number;
  lookUps: LookUp[];
  cell: (index: number) => Cell;
}

export type GridLayout = typeof layOutGrid;

/**
 * Chooses up to `most` of the `count` rows or columns: all the `needed` ones, and then neighbours
 * from `start` on.
 */
export function linesWith(needed: number[], start: number, most: number, count: number): number[] {
  const first = clamp(start, 0, count - most);
  const distance = (line: number): number => Math.abs(line - (needed[0] ?? 0));
  const run = range(first, Math.min(count, first + most) - 1).sort(
    (a, b) => distance(a) - distance(b),
  );
  return [...new Set([...needed, ...run])].slice(0, most).sort((a, b) => a - b);
}

/** The places in `lines` before which some are left out. */
export const skips = (lines: number[]): number[] =>
  range(1, lines.length - 1).filter((index) => lines[index] !== (lines[index - 1] ?? 0) + 1);

export function layOutGrid(
  grid: Grid,
  view: GridView,
  room: number,
  columnWidth: number,
  widest = widestTable,
): { window: TableWindow; placed: PlacedCells } {
  const width = Math.min(room, widest);
  const { left, top } = grid.axes ? axisRoom : { left: 0, top: 0 };
  const fit = Math.max(2, Math.floor((width - left + columnGap) / columnWidth));
  const places = [...view.needed, ...view.lookUps.map(({ cell }) => cell.index)].map((cell) =>
    grid.placeOf(cell),
  );
  const [row = 0, column = 0] = places[0] ?? [];
  const mostRows = room < 500 ? 4 : 5;
  const rows = linesWith(
    places.map(([at]) => at),
    row - mostRows + 1,
    mostRows,
    grid.rows,
  );
  // Columns scroll a page at a time, so that the table does not move while a row fills.
  const columns = linesWith(
    places.map(([, at]) => at),
    column - (column % (fit - 1)),
    fit,
    grid.columns,
  );
  const pitch = Math.min(widestPitch, (width - left + columnGap - 2 * edge) / columns.length);
  const xOf = (index: number): number => left + edge + index * pitch;
  const yOf = (index: number): number => top + index * rowHeight + arcRoom;
  const height = top + rows.length * rowHeight + 4;

  const cells = rows.flatMap((ofRow, y) =>
    columns.flatMap((ofColumn, x) => {
      const index = grid.cellAt(ofRow, ofColumn);
      return index === undefined
        ? []
        : {
            cell: view.cell(index),
            x: xOf(x),
            y: yOf(y),
            width: pitch - columnGap,
            height: cellHeight,
          };
    }),
  );
  const breaks = [
    ...skips(columns).map((index) => ["M", xOf(index) - columnGap / 2, yOf(0), "V", height - 4]),
    ...skips(rows).map((index) => ["M", left + edge, yOf(index) - arcRoom + 3, "H", width - edge]),
  ].map((line) => stroke(line, "line", 2, { "stroke-dasharray": "0 5" }));
  const axisLabels = ([rowAxis = "", columnAxis = ""]: string[]): Shape[] => [
    label(`${rowAxis} ↓`, 0, top + 8, 12, "muted", fromStart),
    ...rows.map((at, index) =>
      label(
        String(grid.positionAt(at, 0)[0]),
        left - 8,
        yOf(index) + cellHeight / 2,
        12,
        "muted",
        fromEnd,
      ),
    ),
    ...columns.map((at, index) =>
      label(
        `${index === 0 ? `${columnAxis} = ` : ""}${String(grid.positionAt(0, at)[1])}`,
        xOf(index) + (pitch - columnGap) / 2,
        top - 4,
        12,
        "muted",
      ),
    ),
  ];
  return {
    window: { columns: columns.length, rows: rows.length, rowHeight, hiddenRows: 0, width, height },
    placed: withArcs(
      cells,
      [...breaks, ...(grid.axes ? axisLabels(grid.axes) : [])],
      view.source,
      view.lookUps,
    ),
  };
}
