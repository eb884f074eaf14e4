// Draws the table for exports, with the same layout as on screen.
import type { Cell, LookUp } from "../model/cell.js";
import { text } from "../text/shared/table.en.js";
import { cellColours } from "./cell-colours.js";
import { cellShapes, settlingShapes } from "./cell-picture.js";
import { border, centreOf, flow, moved, panel, type Point } from "./compose.js";
import { textWidth } from "./measure.js";
import { sizes, spaces } from "./metrics.js";
import { atRest } from "./motion.js";
import { note } from "./prose.js";
import { bold, fromStart, label, rect, type Scene, type Shape } from "./scene.js";
import {
  chipText,
  chipWidth,
  fitRow,
  lastRowRoom,
  rowCells,
  triesRoom,
  type PlacedCell,
  type Row,
  type Sheet,
} from "./table-layout.js";

const { gap } = spaces;
/** A line of text, the padding and the border. */
const chipHeight = 1.4 * sizes.chipText + 2 * gap + 2;

function shapesIn({ current, provisional }: Sheet, box: PlacedCell, time: number): Shape[] {
  return box.cell.index === current
    ? settlingShapes(box.cell, provisional, box, time, { outline: "text" })
    : cellShapes(box.cell, box);
}

/** Cells in rows of ten. */
export function stripPicture(cells: Cell[], width: number, crossed = false): Scene {
  const box = { x: 0, y: 0, width: (width - 9 * spaces.stripGap) / 10, height: sizes.stripHeight };
  const sceneOf = (cell: Cell): Scene => ({
    ...box,
    shapes: cellShapes(cell, box, { outline: cell.marked ? "text" : undefined, crossed }),
  });
  return flow(cells.map(sceneOf), width, spaces.stripGap);
}

function chipScene(lookUp: LookUp): Scene {
  const { cell } = lookUp;
  const box = { x: 0, y: 0, width: chipWidth(lookUp), height: chipHeight };
  const colours = cellColours[cell.state];
  const width = textWidth(cell.label, sizes.chipText, true) + 2 * gap;
  const badge = {
    x: box.width - width - gap - 1,
    y: gap + 1,
    width,
    height: chipHeight - 2 * gap - 2,
  };
  const middle = chipHeight / 2;
  const shapes = [
    rect(box, spaces.chipRadius, "background"),
    border(box, spaces.chipRadius, "line"),
    label(chipText(lookUp), spaces.chipLeft + 1, middle, sizes.chipText, "text", fromStart),
    rect(badge, 4, colours.fill),
    label(cell.label, centreOf(badge).x, middle, sizes.chipText, colours.text, bold),
  ];
  return { ...box, shapes };
}

/** The tries of a row that fit in `room`. */
function triesOf(row: Row, room: number): Scene[] {
  const { note: earlier, shown } = fitRow(row, room);
  const lead = {
    width: textWidth(earlier, sizes.chipText),
    height: chipHeight,
    shapes: [label(earlier, 0, chipHeight / 2, sizes.chipText, "muted", fromStart)],
  };
  return [...(earlier ? [lead] : []), ...shown.map(chipScene)];
}

function rowShapes(sheet: Sheet, time: number): Shape[] {
  return rowCells(sheet).flatMap((box, row) => {
    const tries = flow(triesOf(sheet.rows[row] as Row, triesRoom(sheet)), Infinity, gap);
    const top = centreOf(box).y - chipHeight / 2;
    return [...shapesIn(sheet, box, time), ...moved(tries.shapes, sizes.triesLeft, top)];
  });
}

export function sheetPicture(sheet: Sheet, width: number, time = atRest): Scene {
  const { layout, rows, window } = sheet;
  if (layout === "last")
    return panel(width, (room) =>
      rows.flatMap((row) => [
        note(text.tooLong({ count: row.tries }), room),
        flow(triesOf(row, lastRowRoom), room, gap),
      ]),
    );
  const { cells, behind, over } = sheet.placed;
  const cards =
    layout === "grid" ? cells.flatMap((box) => shapesIn(sheet, box, time)) : rowShapes(sheet, time);
  return { width, height: window.height, shapes: [...behind, ...cards, ...over] };
}

/** Where a cell is, if it is in view. */
export function centreOfCell(sheet: Sheet, index: number | undefined): Point | undefined {
  const cells = sheet.layout === "grid" ? sheet.placed.cells : rowCells(sheet);
  const box = cells.find(({ cell }) => cell.index === index);
  return box && centreOf(box);
}
