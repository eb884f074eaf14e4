import { bold, label, rect, type Box, type Scene, type Shape } from "../../widget/drawing/scene.js";
import { cellInks, type Cell } from "../../widget/table/cell.js";
import type { LookUp, TableFrame } from "../../widget/table/frame.js";
import {
  cellHeight,
  chipText,
  chipWidth,
  fitLookUps,
  layOutGrid,
  TableWindow,
} from "../../widget/table/geometry.js";
import { text } from "../../widget/table/text.js";
import { flow, paragraph, stack } from "./compose.js";

function cellShapes(cell: Cell, box: Box, current = false): Shape[] {
  const inks = cellInks[cell.state];
  const unknown = cell.state === "unknown";
  const middle = box.x + box.width / 2;
  const border = current ? { "stroke-width": 2 } : { "stroke-dasharray": "3 3" };
  const dot: Shape = {
    tag: "circle",
    geometry: { cx: box.x + box.width - 8, cy: box.y + box.height - 8, r: 4 },
    fill: inks.text,
  };
  return [
    rect(box, 8, inks.fill, current ? "text" : unknown ? "line" : undefined, border),
    label(String(cell.pile), middle, box.y + 13, 11, inks.text),
    label(
      cell.label,
      middle,
      box.y + 30,
      cell.label.length > 3 ? 14 : 18,
      inks.text,
      unknown ? {} : bold,
    ),
    ...(cell.marked ? [dot] : []),
  ];
}

function cellScene(cell: Cell, width: number, current = false): Scene {
  const box = { x: 0, y: 0, width, height: cellHeight };
  return { width, height: cellHeight, shapes: cellShapes(cell, box, current) };
}

/** Cells in rows of ten. */
export function stripPicture(cells: Cell[], width: number): Scene {
  return flow(
    cells.map((cell) => cellScene(cell, (width - 45) / 10)),
    width,
    5,
  );
}

function chipScene({ take, cell }: LookUp): Scene {
  const width = chipWidth(take, cell) + 6;
  const inks = cellInks[cell.state];
  const badge = {
    x: width - cell.label.length * 8 - 14,
    y: 13,
    width: cell.label.length * 8 + 10,
    height: 20,
  };
  const shapes = [
    rect({ x: 0, y: 9, width, height: 28 }, 7, "background", "line"),
    label(chipText(take, cell), badge.x / 2 + 1, 23, 13, "text"),
    rect(badge, 4, inks.fill),
    label(cell.label, badge.x + badge.width / 2, 23, 13, inks.text, bold),
  ];
  return { width, height: cellHeight, shapes };
}

function rowPicture(frame: TableFrame, pile: number, width: number): Scene {
  const cell = frame.cell(pile);
  const { shown } = fitLookUps(frame.lookUps(pile, 8), width - 150);
  const earlier = frame.tries(pile) - shown.length;
  const note =
    earlier > 0
      ? text.earlier(earlier)
      : shown.length === 0 && cell.state !== "unknown"
        ? text.none
        : "";
  const notes = note
    ? [{ width: 56, height: cellHeight, shapes: [label(note, 28, 23, 13, "muted")] }]
    : [];
  return flow(
    [
      cellScene(cell, Math.max(58, String(frame.n).length * 7), pile === frame.pile),
      ...notes,
      ...shown.map(chipScene),
    ],
    width,
    6,
  );
}

export function tablePicture(frame: TableFrame, width: number): Scene {
  if (frame.layout === "last")
    return stack([
      paragraph(text.tooLong(frame.tries(frame.n)), width, 14, "muted"),
      rowPicture(frame, frame.n, width),
    ]);
  const window = new TableWindow(frame, width);
  const firstRow = window.firstRowFor(frame.pile);
  if (frame.layout === "rows") {
    return stack(
      window
        .piles(firstRow, firstRow + window.rows - 1, frame.n)
        .map((pile) => rowPicture(frame, pile, width)),
      4,
    );
  }
  const { cells, behind, over } = layOutGrid(
    frame,
    window,
    firstRow,
    frame.pile,
    frame.lookUps(frame.pile),
  );
  return {
    width,
    height: window.height,
    shapes: [
      ...behind,
      ...cells.flatMap((box) => cellShapes(box.cell, box, box.cell.pile === frame.pile)),
      ...over,
    ],
  };
}
