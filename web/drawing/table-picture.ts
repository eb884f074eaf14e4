// Draws the table for exports, with the same layout as on screen.
import type { Cell, LookUp } from "../model/cell.js";

import { text } from "../text/en/table.js";
import { cellColours } from "./cell-colours.js";
import { isWordy } from "./cells.js";
import { centreOf, flow, panel, stack, type Point } from "./compose.js";
import { textWidth } from "./measure.js";
import { atRest, flipping, fadingToLoss } from "./motion.js";
import { note, phrase } from "./prose.js";
import { bold, label, rect, type Box, type Scene, type Shape } from "./scene.js";
import {
  cellHeight,
  chipText,
  chipWidth,
  fitRow,
  lastRowRoom,
  type Row,
  type Sheet,
} from "./table-layout.js";

const rowGap = 4;

export function cellShapes(cell: Cell, box: Box, current = false): Shape[] {
  const colours = cellColours[cell.state];
  const middle = box.x + box.width / 2;
  const scale = box.height / cellHeight;
  const frame =
    cell.state === "provisional"
      ? rect(box, 8, colours.fill, "loss-accent", { "stroke-width": 2, "stroke-dasharray": "5 3" })
      : rect(box, 8, colours.fill, current ? "text" : undefined, { "stroke-width": 2 });
  const dot: Shape = {
    tag: "circle",
    geometry: { cx: box.x + box.width - 8, cy: box.y + box.height - 8, r: 4 },
    fill: colours.text,
  };
  return [
    frame,
    label(cell.name, middle, box.y + 12 * scale, 11, colours.text),
    label(
      cell.label,
      middle,
      box.y + 29 * scale,
      cell.label.length > 6 ? 10 : isWordy(cell.label) ? 14 : 18 * scale,
      colours.text,
      bold,
    ),
    ...(cell.marked ? [dot] : []),
  ];
}

/** The cell that is being solved, which showed `back` until it was settled. */
export function settlingShapes(
  cell: Cell,
  back: string | undefined,
  box: Box,
  time: number,
  current = false,
): Shape[] {
  if (back === undefined) return cellShapes(cell, box, current);
  const before = cellShapes({ ...cell, state: "provisional", label: back }, box);
  const after = cellShapes(cell, box, current);
  if (cell.state === "win") return flipping(before, after, box, time);
  return cell.state === "loss" ? fadingToLoss(before, after, time) : after;
}

function shapesIn({ current, provisional }: Sheet, cell: Cell, box: Box, time: number): Shape[] {
  return cell.index === current
    ? settlingShapes(cell, provisional, box, time, true)
    : cellShapes(cell, box);
}

/** Cells in rows of ten. */
export function stripPicture(cells: Cell[], width: number): Scene {
  const box = { x: 0, y: 0, width: (width - 45) / 10, height: cellHeight };
  return flow(
    cells.map((cell) => ({ ...box, shapes: cellShapes(cell, box) })),
    width,
    5,
  );
}

function chipScene(lookUp: LookUp): Scene {
  const { cell } = lookUp;
  const width = chipWidth(lookUp);
  const colours = cellColours[cell.state];
  const badgeWidth = textWidth(cell.label, 13, true) + 8;
  const badge = { x: width - badgeWidth - 4, y: 13, width: badgeWidth, height: 20 };
  const shapes = [
    rect({ x: 0, y: 9, width, height: 28 }, 7, "background", "line"),
    label(chipText(lookUp), badge.x / 2 + 1, 23, 13, "text"),
    rect(badge, 4, colours.fill),
    label(cell.label, badge.x + badge.width / 2, 23, 13, colours.text, bold),
  ];
  return { width, height: cellHeight, shapes };
}

/** The card at the start of a row. */
function rowCard({ current }: Sheet): Box {
  return { x: 0, y: 0, width: Math.max(58, String(current).length * 7), height: cellHeight };
}

/** The tries of a row that fit in `room`. */
function triesOf(row: Row, room: number): Scene[] {
  const { note: earlier, shown } = fitRow(row, room);
  return [...(earlier ? [phrase(earlier, cellHeight, 13, "muted")] : []), ...shown.map(chipScene)];
}

function rowPicture(sheet: Sheet, row: Row, time: number): Scene {
  const box = rowCard(sheet);
  const card = { ...box, shapes: shapesIn(sheet, row.cell, box, time) };
  return flow([card, ...triesOf(row, sheet.window.width - 72)], Infinity, 4);
}

export function sheetPicture(sheet: Sheet, width: number, time = atRest): Scene {
  const { layout, rows, window } = sheet;
  if (layout === "grid") {
    const { cells, behind, over } = sheet.placed;
    const cards = cells.flatMap((box) => shapesIn(sheet, box.cell, box, time));
    return { width, height: window.height, shapes: [...behind, ...cards, ...over] };
  }
  if (layout === "last")
    return panel(width, (room) =>
      rows.flatMap((row) => [
        note(text.tooLong({ count: row.tries }), room),
        flow(triesOf(row, lastRowRoom), room, 4),
      ]),
    );
  const margin = { width, height: rowGap, shapes: [] };
  return stack([margin, ...rows.map((row) => rowPicture(sheet, row, time))], rowGap);
}

/** Where a cell is, if it is in view. */
export function centreOfCell(sheet: Sheet, index: number | undefined): Point | undefined {
  const cells =
    sheet.layout === "grid"
      ? sheet.placed.cells
      : sheet.rows.map(({ cell }, row) => ({
          ...rowCard(sheet),
          cell,
          y: 2 * rowGap + row * (cellHeight + rowGap),
        }));
  const box = cells.find(({ cell }) => cell.index === index);
  return box && centreOf(box);
}
