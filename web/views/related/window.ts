// Which cells of a table are in view, and where. Rows and columns far from the current cell are
// skipped, so that what it looks up is always there.
import { arcRoom, columnGap } from "../../drawing/arcs.js";
import type { Box } from "../../drawing/scene.js";
import { cellHeight } from "../../drawing/table-layout.js";
import type { Problem } from "../../games/shared/presentation.js";
import { clamp, range } from "../../model/numbers.js";
import type { StudyTable } from "../../games/shared/study-table.js";

const edge = 2;
const widestPitch = 92;

export interface TableWindow {
  width: number;
  height: number;
  /** By the cell's number. */
  boxes: Map<number, Box>;
  /** Where rows are skipped, and where columns are. */
  breaks: { x: number[]; y: number[] };
}

/** `most` of the lines 0..count-1: a run from `start`, but with all that are `needed`. */
function linesWith(needed: number[], start: number, most: number, count: number): number[] {
  const first = clamp(start, 0, count - most);
  const distance = (line: number): number => Math.abs(line - (needed[0] ?? 0));
  const run = range(first, Math.min(count, first + most) - 1).sort(
    (a, b) => distance(a) - distance(b),
  );
  return [...new Set([...needed, ...run])].slice(0, most).sort((a, b) => a - b);
}

const skips = (lines: number[]): number[] =>
  range(1, lines.length - 1).filter((index) => lines[index] !== (lines[index - 1] ?? 0) + 1);

/** `needed` are the current cell, and then those that it looks up. */
export function tableWindow(
  table: StudyTable,
  problem: Problem,
  needed: number[],
  room: number,
): TableWindow {
  const width = Math.min(room, 760);
  const { grid } = problem;
  const leastPitch = Math.max(problem.cellWidth ?? 56, 26 + 7 * String(table.extreme).length);
  const fit = Math.max(2, Math.floor((width + columnGap) / leastPitch));
  const size = grid ?? { rows: Math.ceil(table.count / fit), columns: fit };
  const places = needed.map((cell): [number, number] =>
    grid ? grid.placeOf(table.entry(cell).state) : [Math.floor(cell / fit), cell % fit],
  );
  const [row = 0, column = 0] = places[0] ?? [];
  const mostRows = room < 500 ? 4 : 5;
  const rows = linesWith(
    places.map(([at]) => at),
    row - mostRows + 1,
    mostRows,
    size.rows,
  );
  // A page of columns at a time, so that the table holds still while a row fills.
  const columns = linesWith(
    places.map(([, at]) => at),
    column - (column % (fit - 1)),
    Math.max(fit, needed.length),
    size.columns,
  );

  const pitch = Math.min(widestPitch, (width + columnGap - 2 * edge) / columns.length);
  const rowHeight = cellHeight + arcRoom;
  const boxes = new Map<number, Box>();
  for (const [y, ofRow] of rows.entries()) {
    for (const [x, ofColumn] of columns.entries()) {
      const cell = grid ? table.cellOf(grid.stateAt(ofRow, ofColumn)) : ofRow * fit + ofColumn;
      const box = { x: edge + x * pitch, y: y * rowHeight + arcRoom, width: pitch - columnGap };
      if (cell !== undefined && cell < table.count) boxes.set(cell, { ...box, height: cellHeight });
    }
  }
  const breaks = {
    x: skips(columns).map((index) => edge + index * pitch - columnGap / 2),
    y: skips(rows).map((index) => index * rowHeight + 3),
  };
  return { width, height: rows.length * rowHeight + 4, boxes, breaks };
}
