// The two looks of a grid: its measures, and what is drawn around its cells. grid-layout.ts places them.
import type { LookUp } from "../model/cell.js";
import { range } from "../model/numbers.js";
import { arcRoom, columnGap } from "./arcs.js";
import { textWidth } from "./measure.js";
import type { ColourToken } from "./palette.js";
import {
  fromEnd,
  fromStart,
  label,
  pathData,
  rect,
  stroke,
  type Box,
  type Shape,
} from "./scene.js";
import { cellHeight, edge, withArcs, type PlacedCells } from "./table-layout.js";

export interface GridShape {
  rows: number;
  columns: number;
  /** If set, the rows and the columns are labelled with these two names, and their positions' numbers. */
  axes?: string[];
  positionAt(row: number, column: number): number[];
  /** If set, the grid is compact: these name the rows and the columns, and its cells have no names. */
  lineNames?: { rows: string[]; columns: string[] };
}

/** The rows and columns that are in view, and their cells. */
export interface GridWindow {
  rows: number[];
  columns: number[];
  cells: PlacedCells["cells"];
  cellWidth: number;
  /** Where the cells of the `index`th column or row in view begin. */
  xOf: (index: number) => number;
  yOf: (index: number) => number;
}

export interface GridStyle {
  /** The corner of the first cell. */
  left: number;
  top: number;
  /** The width that the columns share, with a gap after each. */
  columnRoom: number;
  gap: number;
  widestPitch: number;
  rowPitch: number;
  cellHeight: number;
  mostRows: number;
  mostColumns: number;
  /** Whether the window centres on a cell that the reader has tapped or focused, so that they can move it. */
  followsReader: boolean;
  /** Adds the axes, the marks for lines that are left out, and the look-ups from the cell `source`. */
  finish(
    window: GridWindow,
    source: number,
    lookUps: LookUp[],
  ): { width: number; height: number; placed: PlacedCells };
}

const axisSize = 12;
const dotted = { "stroke-dasharray": "0 5" };

/** The places in `lines` before which some are left out. */
const skips = (lines: number[]): number[] =>
  range(1, lines.length - 1).filter((index) => lines[index] !== (lines[index - 1] ?? 0) + 1);

/** Cells that carry their own names, with room for arcs between the rows. */
export function roomyStyle(
  grid: GridShape,
  room: number,
  width: number,
  columnWidth: number,
): GridStyle {
  const { left, top } = grid.axes ? { left: 44, top: 16 } : { left: 0, top: 0 };
  const axisLabels = ({ rows, columns, cellWidth, xOf, yOf }: GridWindow): Shape[] => {
    if (!grid.axes) return [];
    const [rowAxis = "", columnAxis = ""] = grid.axes;
    return [
      label(`${rowAxis} ↓`, 0, top + 8, axisSize, "muted", fromStart),
      ...rows.map((row, y) => {
        const name = String(grid.positionAt(row, 0)[0]);
        return label(name, left - 8, yOf(y) + cellHeight / 2, axisSize, "muted", fromEnd);
      }),
      ...columns.map((column, x) => {
        const name = `${x === 0 ? `${columnAxis} = ` : ""}${String(grid.positionAt(0, column)[1])}`;
        return label(name, xOf(x) + cellWidth / 2, top - 4, axisSize, "muted");
      }),
    ];
  };
  return {
    left: left + edge,
    top: top + arcRoom,
    columnRoom: width - left + columnGap - 2 * edge,
    gap: columnGap,
    widestPitch: 110,
    rowPitch: cellHeight + arcRoom,
    cellHeight,
    mostRows: room < 500 ? 4 : 5,
    mostColumns: Math.max(2, Math.floor((width - left + columnGap) / columnWidth)),
    followsReader: false,
    finish(window, source, lookUps) {
      const { rows, columns, cells, xOf, yOf } = window;
      const bottom = yOf(rows.length) - arcRoom;
      const breaks = [
        ...skips(columns).map((x) => ["M", xOf(x) - columnGap / 2, yOf(0), "V", bottom]),
        ...skips(rows).map((y) => ["M", left + edge, yOf(y) - arcRoom + 3, "H", width - edge]),
      ].map((line) => stroke(line, "line", 2, dotted));
      const placed = withArcs(cells, [...breaks, ...axisLabels(window)], source, lookUps);
      return { width, height: bottom + 4, placed };
    },
  };
}

/** From the edge of one cell's label to that of another, with a dashed outline around the second. */
function arrow(from: Box, to: Box, token: ColourToken): Shape[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [ux, uy] = [dx / Math.hypot(dx, dy), dy / Math.hypot(dx, dy)];
  const clear = Math.min(from.width, from.height) / 2 - 7;
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [tipX, tipY] = [x + dx - ux * clear, y + dy - uy * clear];
  const [backX, backY] = [tipX - ux * 7, tipY - uy * 7];
  const head = [
    "M",
    tipX,
    tipY,
    "L",
    backX - uy * 4,
    backY + ux * 4,
    "L",
    backX + uy * 4,
    backY - ux * 4,
    "z",
  ];
  return [
    rect(to, 8, undefined, token, { "stroke-width": 2, "stroke-dasharray": "4 3" }),
    stroke(["M", x + ux * clear, y + uy * clear, "L", backX, backY], token, 2),
    { tag: "path", geometry: { d: pathData(head) }, fill: token },
  ];
}

/** The places in `lines`, its two ends included, at which some of `count` are left out. */
const cuts = (lines: number[], count: number): number[] =>
  skips([-1, ...lines, count]).map((index) => index - 1);

const widthOf = (names: string[]): number =>
  Math.max(...[names[0], names.at(-1)].map((name) => textWidth(name ?? "", axisSize)));

/**
 * Small cells that the axes name, so that a pattern of losses shows. There is no room for arcs, so a
 * straight arrow crosses the cells instead.
 */
export function compactStyle(
  names: NonNullable<GridShape["lineNames"]>,
  room: number,
  columnWidth: number,
): GridStyle {
  const [gap, size, top] = [4, 40, 24];
  /** How much narrower the columns may be if then all of them fit. */
  const squeeze = 6;
  const left = Math.ceil(widthOf(names.rows)) + 6;
  const columnRoom = Math.min(room, 760) - left - edge - 1 + gap / 2;
  const fitting = (least: number): number =>
    Math.floor(columnRoom / Math.max(least, widthOf(names.columns) + gap));
  const allFit = fitting(columnWidth - squeeze) >= names.columns.length;
  return {
    left: left + edge,
    top,
    columnRoom,
    gap,
    widestPitch: 60,
    rowPitch: size + gap,
    cellHeight: size,
    mostRows: room < 500 ? 6 : 8,
    mostColumns: allFit ? names.columns.length : Math.max(2, fitting(columnWidth)),
    followsReader: true,
    finish({ rows, columns, cells, cellWidth, xOf, yOf }, source, lookUps) {
      const [width, height] = [xOf(columns.length) + 1 - gap / 2, yOf(rows.length)];
      const breaks = [
        ...cuts(columns, names.columns.length).map((x) => [
          "M",
          xOf(x) - gap / 2,
          8,
          "V",
          height - gap,
        ]),
        ...cuts(rows, names.rows.length).map((y) => ["M", 2, yOf(y) - gap / 2, "H", width - edge]),
      ].map((line) => stroke(line, "muted", 2, dotted));
      const axes = [
        ...rows.map((row, y) =>
          label(names.rows[row] ?? "", left - 4, yOf(y) + size / 2, axisSize, "muted", fromEnd),
        ),
        ...columns.map((column, x) =>
          label(names.columns[column] ?? "", xOf(x) + cellWidth / 2, top - 10, axisSize, "muted"),
        ),
      ];
      const boxOf = (index: number): Box | undefined =>
        cells.find(({ cell }) => cell.index === index);
      const over = lookUps.flatMap(({ cell, emphasis }) => {
        const [from, to] = [boxOf(source), boxOf(cell.index)];
        return from && to ? arrow(from, to, emphasis === "flip" ? "loss-accent" : "accent") : [];
      });
      const unnamed = cells.map((box) => ({ ...box, cell: { ...box.cell, name: "" } }));
      return { width, height, placed: { cells: unnamed, behind: [...breaks, ...axes], over } };
    },
  };
}
