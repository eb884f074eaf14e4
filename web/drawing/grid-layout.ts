// Lays out a table whose cells have a row and a column. Only a window of it is drawn: rows and
// columns far from the current cell are skipped, so that the cells it looks up are always in view.
import type { Cell, LookUp } from "../model/cell.js";
import { clamp, range } from "../model/numbers.js";
import { compactStyle, roomyStyle, type GridShape, type GridStyle } from "./grid-styles.js";
import { widestTable, type PlacedCells, type TableWindow } from "./table-layout.js";

export interface Grid extends GridShape {
  cellAt(row: number, column: number): number | undefined;
  placeOf(cell: number): [row: number, column: number];
}

export interface GridView {
  /** The current cell, and then any that the reader has focused or tapped. */
  needed: number[];
  /** The cell that the arcs start from. */
  source: number;
  lookUps: LookUp[];
  cell: (index: number) => Cell;
}

/**
 * Chooses up to `most` of the `count` rows or columns: all the `needed` ones, and then neighbours
 * from `start` on.
 */
function linesWith(needed: number[], start: number, most: number, count: number): number[] {
  const first = clamp(start, 0, count - most);
  const distance = (line: number): number => Math.abs(line - (needed[0] ?? 0));
  const run = range(first, Math.min(count, first + most) - 1).sort(
    (a, b) => distance(a) - distance(b),
  );
  return [...new Set([...needed, ...run])].slice(0, most).sort((a, b) => a - b);
}

function linesInView(
  grid: Grid,
  view: GridView,
  { mostRows, mostColumns, followsReader }: GridStyle,
): [rows: number[], columns: number[]] {
  const isCentred = followsReader && view.needed.length > 1;
  const needed = isCentred ? view.needed.slice(-1) : view.needed;
  const places = [...needed, ...view.lookUps.map(({ cell }) => cell.index)].map((cell) =>
    grid.placeOf(cell),
  );
  const [row = 0, column = 0] = places[0] ?? [];
  // Columns scroll a page at a time, so that the table does not move while a row fills.
  const [firstRow, firstColumn] = isCentred
    ? [row - (mostRows >> 1), column - (mostColumns >> 1)]
    : [row - mostRows + 1, column - (column % (mostColumns - 1))];
  const along = (axis: 0 | 1): number[] => places.map((place) => place[axis]);
  return [
    linesWith(along(0), firstRow, mostRows, grid.rows),
    linesWith(along(1), firstColumn, mostColumns, grid.columns),
  ];
}

export function layOutGrid(
  grid: Grid,
  view: GridView,
  room: number,
  columnWidth: number,
  widest = widestTable,
): { window: TableWindow; placed: PlacedCells } {
  const style = grid.lineNames
    ? compactStyle(grid.lineNames, room, columnWidth)
    : roomyStyle(grid, room, Math.min(room, widest), columnWidth);
  const [rows, columns] = linesInView(grid, view, style);
  const pitch = Math.min(style.widestPitch, style.columnRoom / columns.length);
  const xOf = (index: number): number => style.left + index * pitch;
  const yOf = (index: number): number => style.top + index * style.rowPitch;
  const size = { width: pitch - style.gap, height: style.cellHeight };
  const cells = rows.flatMap((row, y) =>
    columns.flatMap((column, x) => {
      const index = grid.cellAt(row, column);
      return index === undefined ? [] : { cell: view.cell(index), x: xOf(x), y: yOf(y), ...size };
    }),
  );
  const window = { rows, columns, cells, cellWidth: size.width, xOf, yOf };
  const { width, height, placed } = style.finish(window, view.source, view.lookUps);
  const counts = { columns: columns.length, rows: rows.length, hiddenRows: 0 };
  return { window: { ...counts, rowHeight: style.rowPitch, width, height }, placed };
}
