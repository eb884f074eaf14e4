// Draws a line or a plane of positions: as cells with their values where there is room, and else as marks.
import { cellColours } from "../../../drawing/cell-colours.js";
import { roundGap } from "../../../drawing/chart.js";
import { border, grown } from "../../../drawing/compose.js";
import { textWidth } from "../../../drawing/measure.js";
import type { ColourToken } from "../../../drawing/palette.js";
import {
  bold,
  fromEnd,
  label,
  pathData,
  rect,
  type Box,
  type Scene,
  type Shape,
} from "../../../drawing/scene.js";
import type { GameMap } from "../../../games/map.js";
import { clamp, range } from "../../../model/numbers.js";
import { formatCompact } from "../../../text/counts.js";
import { mapMargin } from "../map-scene.js";
import type { Viewport } from "../map-viewport.js";
import { fullShareOf } from "../shading.js";
import type { MapGrid } from "./grid.js";

/** In pixels. */
const smallest = { cell: 14, label: 9, mark: 2 };
const shades = 8;
/** A hollow cell, as the table has for a draw, would not show among small ones. */
const drawColours = { fill: "muted", text: "background" } as const;

interface Drawing {
  map: GameMap;
  grid: MapGrid;
  viewport: Viewport;
  height: number;
}

/** The box of so many places from `row` and `column` on, cut to the part that is in view. */
function boxOf(
  { viewport, height }: Drawing,
  row: number,
  column: number,
  rows = 1,
  columns = 1,
): Box {
  const { top, left, rowHeight, cellWidth, size } = viewport;
  const xOf = (at: number): number =>
    mapMargin.left + clamp((at - left) * cellWidth, 0, size.width);
  const yOf = (at: number): number => mapMargin.top + clamp((at - top) * rowHeight, 0, height);
  const [x, y] = [xOf(column), yOf(row)];
  return { x, y, width: xOf(column + columns) - x, height: yOf(row + rows) - y };
}

/** The first rows or columns of the blocks that are in view, where a block has `step` of them. */
const inView = (first: number, count: number, total: number, step: number): number[] =>
  range(Math.floor(first / step), Math.ceil(Math.min(total, first + count) / step) - 1).map(
    (block) => block * step,
  );

function blocksInView({ viewport, height }: Drawing, down = 1, across = 1): [number[], number[]] {
  const { top, left, rows, rowHeight, cellWidth, size } = viewport;
  return [
    inView(top, height / rowHeight, rows, down),
    inView(left, size.width / cellWidth, size.rowWidth, across),
  ];
}

function cells(drawing: Drawing): Shape[] {
  const { map, grid, viewport } = drawing;
  const { rowHeight, cellWidth, size } = viewport;
  const [rows, columns] = blocksInView(drawing);
  const gap = Math.min(rowHeight, cellWidth) > 22 ? 1.5 : 0.5;
  const cellAt = (row: number, column: number): Shape[] => {
    const index = grid.indexAt(row * size.rowWidth + column);
    const box = grown(boxOf(drawing, row, column), -gap);
    if (index < 0 || box.width <= 0 || box.height <= 0) return [];
    const { state, label: value } = map.cell(index);
    const { fill, text } = state === "tie" ? drawColours : cellColours[state];
    const fitting = Math.min(
      14,
      box.height - 3,
      (14 * (box.width - 1)) / textWidth(value, 14, true),
    );
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return [
      rect(box, 3 * gap, fill),
      ...(fitting >= smallest.label ? [label(value, x, y, fitting, text, bold)] : []),
    ];
  };
  return rows.flatMap((row) => columns.flatMap((column) => cellAt(row, column)));
}

/** How many rows and columns one mark stands for. */
export const placesPerMark = ({ rowHeight, cellWidth }: Viewport): [number, number] => [
  Math.ceil(smallest.mark / rowHeight),
  Math.ceil(smallest.mark / cellWidth),
];

/** What a position adds to the colour of a win, and how strongly. */
function inkFor({
  outcomes,
  leads,
}: GameMap): (index: number) => [ColourToken, number] | undefined {
  const largest = leads?.reduce((most, lead) => Math.max(most, Math.abs(lead)), 0) ?? 1;
  return (index) => {
    const outcome = outcomes[index];
    const share = Math.abs(leads?.[index] ?? 1) / largest;
    if (outcome === "win") return leads && ["accent", 0.7 * share];
    if (outcome === "loss") return ["loss-accent", 0.3 + 0.7 * share];
    return [outcome ? drawColours.fill : "background", 1];
  };
}

function marks(drawing: Drawing): Shape[] {
  const { map, grid, viewport, height } = drawing;
  const { rowWidth, width } = viewport.size;
  const [down, across] = placesPerMark(viewport);
  const [rows, columns] = blocksInView(drawing, down, across);
  const inkOf = inkFor(map);
  const losses = map.outcomes.filter((outcome) => outcome === "loss").length;
  const fullLoss = down * across > 1 ? fullShareOf(losses / map.outcomes.length) : 1;

  function inksIn(row: number, column: number): Map<ColourToken, number> {
    const inks = new Map<ColourToken, number>();
    for (let y = row; y < row + down; y++)
      for (let x = column; x < Math.min(rowWidth, column + across); x++) {
        const [token, strength = 0] = inkOf(grid.indexAt(y * rowWidth + x)) ?? [];
        if (token) inks.set(token, (inks.get(token) ?? 0) + strength / (down * across));
      }
    return inks;
  }

  // One path for each shade of each colour.
  const paths = new Map<ColourToken, string[]>();
  for (const row of rows)
    for (const column of columns)
      for (const [token, share] of inksIn(row, column)) {
        const { x, y, ...box } = boxOf(drawing, row, column, down, across);
        const shade = clamp(
          Math.round((shades * share) / (token === "loss-accent" ? fullLoss : 1)),
          1,
          shades,
        );
        const byShade = paths.get(token) ?? [];
        byShade[shade] =
          (byShade[shade] ?? "") +
          pathData(["M", x, y, "H", x + box.width, "V", y + box.height, "H", x, "z"]);
        paths.set(token, byShade);
      }
  return [
    rect({ x: mapMargin.left, y: mapMargin.top, width, height }, 0, "win"),
    ...[...paths].flatMap(([fill, byShade]) =>
      byShade.flatMap((d, shade): Shape => ({
        tag: "path",
        geometry: { d, opacity: shade / shades },
        fill,
      })),
    ),
  ];
}

function axes(drawing: Drawing): Shape[] {
  const { grid, viewport, height } = drawing;
  const { top, left, rowHeight, cellWidth, size } = viewport;
  const name = (number: number): string =>
    (Math.abs(number) < 1e5 ? String(number) : formatCompact(number)).replace("-", "−");
  const gapFor = (pitch: number, least: number): number =>
    roundGap((gap) => gap * pitch > least) ?? 10 ** Math.ceil(Math.log10(least / pitch));
  const widest = 8 + 7 * name(grid.columnNumber(size.rowWidth - 1)).length;
  const [rows, columns] = blocksInView(drawing, gapFor(rowHeight, 20), gapFor(cellWidth, widest));
  return [
    ...columns.flatMap((column) => {
      const x = (column - left + 0.5) * cellWidth;
      const isSeen = x >= 0 && x <= size.width && x + widest / 2 <= size.width + 12;
      return isSeen
        ? label(name(grid.columnNumber(column)), mapMargin.left + x, 8, 11, "muted")
        : [];
    }),
    ...rows.flatMap((row) => {
      const y = (row - top + 0.5) * rowHeight;
      const isSeen = y >= 0 && y <= height;
      return isSeen
        ? label(
            name(grid.rowNumber(row)),
            mapMargin.left - 5,
            mapMargin.top + y,
            11,
            "muted",
            fromEnd,
          )
        : [];
    }),
  ];
}

export function gridScene(
  map: GameMap,
  grid: MapGrid,
  viewport: Viewport,
  chosen: number | null,
): Scene {
  const { size, rows, rowHeight, cellWidth } = viewport;
  const height = Math.min(size.height, rows * rowHeight);
  const drawing = { map, grid, viewport, height };
  const hasCells = Math.min(rowHeight, cellWidth) >= smallest.cell;
  const boxesOf = (indices: Iterable<number>): Box[] =>
    Array.from(indices, (index) => grid.placeOf(index))
      .map((place) => boxOf(drawing, Math.floor(place / size.rowWidth), place % size.rowWidth))
      .filter((box) => box.width > 0 && box.height > 0);
  // Outlines that are thinner than a pixel would only blacken the map.
  const exceptions = boxesOf(rowHeight >= smallest.mark ? (map.period?.exceptions ?? []) : []);
  const shapes = [
    ...(hasCells ? cells(drawing) : marks(drawing)),
    ...exceptions.map((box) =>
      hasCells && Math.min(box.width, box.height) > 4
        ? border(grown(box, -1), 4, "text", 1.5)
        : rect(box, 0, undefined, "text"),
    ),
    ...boxesOf(chosen === null ? [] : [chosen]).map((box) =>
      border(grown(box, hasCells ? 2 : 4), 6, "accent", 3),
    ),
    ...axes(drawing),
  ];
  return { width: mapMargin.left + size.width + 8, height: mapMargin.top + height + 4, shapes };
}
