import { cellShapes } from "../../../drawing/cell-picture.js";
import { flow, panel, stack } from "../../../drawing/compose.js";
import { heading, note, paragraph, widthOf } from "../../../drawing/prose.js";
import type { Scene } from "../../../drawing/scene.js";
import { heightOfCell } from "../../../drawing/table-layout.js";
import type { Cell } from "../../../model/cell.js";
import { sentences } from "../../../text/format.js";
import { narrationOf, narrationPicture } from "../../shared/animation-picture.js";
import type { Picture } from "../../shared/view-kind.js";
import type { PositionsFrame } from "./frame.js";

function listScene(cells: Cell[], room: number): Scene {
  const names = cells.map(({ name }) => name.split("\n"));
  const box = {
    x: 0,
    y: 0,
    width: Math.max(52, ...names.flat().map((line) => widthOf(line, 11) + 12)),
    height: heightOfCell(Math.max(1, ...names.map(({ length }) => length))),
  };
  return flow(
    cells.map((cell) => ({ ...box, shapes: cellShapes(cell, box) })),
    room,
    4,
  );
}

export const positionsPicture: Picture<PositionsFrame> = {
  draw(frame, rendering) {
    const { width } = rendering;
    const { title, scope, key, shown, explanation } = frame;
    return [
      stack([heading(title, width), note(sentences(scope, key), width)], 2),
      Array.isArray(shown) ? listScene(shown, width) : shown,
      panel(width, (room) => [paragraph(explanation, room)]),
      narrationPicture(frame, rendering),
    ];
  },
  describe: (frame, { context }) =>
    sentences(frame.title, frame.scope, frame.explanation, narrationOf(frame, context)),
};
