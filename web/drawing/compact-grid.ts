// Lays out a grid of small cells that are named by its axes, so that a pattern of losses shows. It
// has no room for arcs between the rows: a straight arrow crosses the cells instead.
import { linesWith, skips, type GridLayout } from "./grid-layout.js";
import type { ColourToken } from "./palette.js";
import { fromEnd, label, pathData, rect, stroke, type Box, type Shape } from "./scene.js";
import { textWidth } from "./measure.js";
import { edge } from "./table-layout.js";

const gap = 4;
const rowPitch = 44;
const widestPitch = 60;
/** How much narrower the columns may be if then all of them fit. */
const squeeze = 6;
const top = 24;
const axisSize = 12;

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

/** `rowNames` and `columnNames` label the axes. */
export function compactGrid(rowNames: string[], columnNames: string[]): GridLayout {
  const widthOf = (names: string[]): number =>
    Math.max(...[names[0], names.at(-1)].map((name) => textWidth(name ?? "", axisSize)));
  return (grid, view, room, columnWidth) => {
    const left = Math.ceil(widthOf(rowNames)) + 6;
    const usable = Math.min(room, 760) - left - edge - 1 + gap / 2;
    const fitting = (least: number): number =>
      Math.floor(usable / Math.max(least, widthOf(columnNames) + gap));
    const fit =
      fitting(columnWidth - squeeze) >= grid.columns
        ? grid.columns
        : Math.max(2, fitting(columnWidth));
    const mostRows = room < 500 ? 6 : 8;
    // The window centres on a cell that the reader has tapped or focused, which is how they move it.
    const isBrowsing = view.needed.length > 1;
    const needed = [...view.needed.slice(-1), ...view.lookUps.map(({ cell }) => cell.index)];
    const places = needed.map((cell) => grid.placeOf(cell));
    const [row = 0, column = 0] = places[0] ?? [];
    // Otherwise columns scroll a page at a time, so that the table does not move while a row fills.
    const [firstRow, firstColumn] = isBrowsing
      ? [row - (mostRows >> 1), column - (fit >> 1)]
      : [row - mostRows + 1, column - (column % (fit - 1))];
    const rows = linesWith(
      places.map(([at]) => at),
      firstRow,
      mostRows,
      grid.rows,
    );
    const columns = linesWith(
      places.map(([, at]) => at),
      firstColumn,
      fit,
      grid.columns,
    );
    const pitch = Math.min(widestPitch, usable / columns.length);
    const xOf = (index: number): number => left + edge + index * pitch;
    const yOf = (index: number): number => top + index * rowPitch;
    const [width, height] = [xOf(columns.length) + 1 - gap / 2, yOf(rows.length)];

    const cells = rows.flatMap((ofRow, y) =>
      columns.flatMap((ofColumn, x) => {
        const index = grid.cellAt(ofRow, ofColumn);
        if (index === undefined) return [];
        const box = { x: xOf(x), y: yOf(y), width: pitch - gap, height: rowPitch - gap };
        return { cell: { ...view.cell(index), name: "" }, ...box };
      }),
    );
    const breaks = [
      ...cuts(columns, grid.columns).map((index) => [
        "M",
        xOf(index) - gap / 2,
        8,
        "V",
        height - gap,
      ]),
      ...cuts(rows, grid.rows).map((index) => ["M", 2, yOf(index) - gap / 2, "H", width - edge]),
    ].map((line) => stroke(line, "muted", 2, { "stroke-dasharray": "0 5" }));
    const axes = [
      ...rows.map((at, y) =>
        label(
          rowNames[at] ?? "",
          left - 4,
          yOf(y) + (rowPitch - gap) / 2,
          axisSize,
          "muted",
          fromEnd,
        ),
      ),
      ...columns.map((at, x) =>
        label(columnNames[at] ?? "", xOf(x) + (pitch - gap) / 2, top - 10, axisSize, "muted"),
      ),
    ];
    const boxOf = (index: number): Box | undefined =>
      cells.find(({ cell }) => cell.index === index);
    const arrows = view.lookUps.flatMap(({ cell, emphasis }) => {
      const [from, to] = [boxOf(view.source), boxOf(cell.index)];
      return from && to ? arrow(from, to, emphasis === "flip" ? "loss-accent" : "accent") : [];
    });
    return {
      window: {
        columns: columns.length,
        rows: rows.length,
        rowHeight: rowPitch,
        hiddenRows: 0,
        width,
        height,
      },
      placed: { cells, behind: [...breaks, ...axes], over: arrows },
    };
  };
}
