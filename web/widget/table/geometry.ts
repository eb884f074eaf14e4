// Where the table's cells and arcs go. Only a window of rows is ever laid out.
import { clamp, range } from "../../model/numbers.js";
import { label, stroke, type Box, type Shape } from "../drawing/scene.js";
import { arc, arcRoom, columnGap } from "./arcs.js";
import type { Cell } from "./cell.js";
import type { LookUp, TableFrame } from "./frame.js";
import { text } from "./text.js";

export const cellHeight = 46;
const scrollbarRoom = 12;

export interface PlacedCell extends Box {
  cell: Cell;
}

/** The rows of a table, and how many of them fit at once. */
export class TableWindow {
  readonly columns: number;
  readonly rowHeight: number;
  readonly rows: number;
  /** How many rows do not fit, which is also the largest first row. */
  readonly hiddenRows: number;
  readonly width: number;
  readonly height: number;

  constructor(frame: TableFrame, room: number) {
    const grid = frame.layout === "grid";
    const narrow = room < 500;
    this.columns = grid ? (narrow ? 5 : 10) : 1;
    this.rowHeight = cellHeight + (grid ? arcRoom : 4);
    const total = this.rowOf(frame.n) + 1;
    this.rows = Math.min(total, grid ? (narrow ? 4 : 6) : 8);
    this.hiddenRows = total - this.rows;
    this.width = Math.min(room, 760) - (this.hiddenRows > 0 ? scrollbarRoom : 0);
    this.height = this.rows * this.rowHeight + 4;
  }

  rowOf(pile: number): number {
    return Math.floor(pile / this.columns);
  }

  /** The first row that puts `pile` in the last, since look-ups point backwards. */
  firstRowFor(pile: number): number {
    return clamp(this.rowOf(pile) - this.rows + 1, 0, this.hiddenRows);
  }

  /** The piles in rows `first` to `last`. */
  piles(first: number, last: number, n: number): number[] {
    return range(first * this.columns, Math.min(n, (last + 1) * this.columns - 1));
  }
}

export interface Grid {
  cells: PlacedCell[];
  /** Drawn before the cells, and after them. */
  behind: Shape[];
  over: Shape[];
}

/**
 * Lays out the rows from `firstRow`, with arcs from `source` to each of `lookUps`. Once rows are
 * scrolled away, the top row gives its place to the look-ups that land among them.
 */
export function layOutGrid(
  frame: TableFrame,
  window: TableWindow,
  firstRow: number,
  source: number,
  lookUps: LookUp[],
): Grid {
  const { columns, rows, rowHeight, width } = window;
  const pitch = width / columns;
  const place = (cell: Cell, column: number, row: number): PlacedCell => ({
    cell,
    x: column * pitch + columnGap / 2,
    y: row * rowHeight + arcRoom,
    width: pitch - columnGap,
    height: cellHeight,
  });
  const piles = window.piles(firstRow && firstRow + 1, firstRow + rows - 1, frame.n);
  const grid: Grid = {
    cells: piles.map((pile) =>
      place(frame.cell(pile), pile % columns, window.rowOf(pile) - firstRow),
    ),
    behind: [],
    over: [],
  };
  const from = grid.cells.find(({ cell }) => cell.pile === source);

  if (firstRow > 0) {
    const firstPile = piles[0] ?? 0;
    const far = from ? lookUps.filter(({ cell }) => cell.pile < firstPile).reverse() : [];
    const shown = far.slice(0, far.length > columns ? columns - 1 : columns);
    grid.cells.unshift(...shown.map(({ cell }, column) => place(cell, column, 0)));
    const lineY = rowHeight + arcRoom - 4;
    grid.behind.push(
      stroke(["M", 3, lineY, "H", width - 3], "line", 1.5, { "stroke-dasharray": "1 5" }),
    );
    if (far.length > shown.length)
      grid.behind.push(
        label(
          text.earlier(far.length - shown.length),
          width - pitch / 2,
          arcRoom + cellHeight / 2,
          13,
          "muted",
        ),
      );
    grid.behind.push(
      label(
        text.above(firstPile),
        width / 2,
        shown.length > 0 ? arcRoom / 2 : arcRoom + cellHeight / 2,
        12,
        "muted",
      ),
    );
  }

  const placed = new Map(grid.cells.map((box) => [box.cell.pile, box]));
  for (const [index, { take, cell }] of lookUps.entries()) {
    const to = placed.get(cell.pile);
    const flips = cell.state === "loss";
    const trying = source === frame.pile && !frame.settled && index === lookUps.length - 1;
    if (!from || !to) continue;
    const strong = flips || trying;
    const { line, tag } = arc(
      from,
      to,
      take,
      flips ? "loss-accent" : trying ? "text" : "muted",
      strong,
    );
    grid[strong ? "over" : "behind"].push(...line);
    grid.over.push(...tag);
  }
  return grid;
}

/** The last tries of a row that fit in `width`, and how many came before them. */
export function fitLookUps(lookUps: LookUp[], width: number): { shown: LookUp[]; earlier: number } {
  let room = width - 40;
  let count = 0;
  for (const { take, cell } of [...lookUps].reverse()) {
    room -= chipWidth(take, cell) + 4;
    if (room < (count + 1 === lookUps.length ? -40 : 0) && count > 0) break;
    count++;
  }
  return { shown: lookUps.slice(lookUps.length - count), earlier: lookUps.length - count };
}

export function chipText(take: number, cell: Cell): string {
  return `−${String(take)} → ${String(cell.pile)}`;
}

export function chipWidth(take: number, cell: Cell): number {
  return (chipText(take, cell).length + cell.label.length) * 7 + 22;
}
