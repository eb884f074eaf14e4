// Draws a cell or a card for exports, as table.css and stage.css lay it out on screen.
import type { Cell } from "../model/cell.js";
import { clamp } from "../model/numbers.js";
import { cellColours, tintPercent } from "./cell-colours.js";
import { crowdingOf } from "./cells.js";
import { border, centreOf, grown } from "./compose.js";
import { textWidth } from "./measure.js";
import { factors, sizes, spaces } from "./metrics.js";
import { fadingToLoss, flipping } from "./motion.js";
import type { ColourToken } from "./palette.js";
import { wrap } from "./prose.js";
import { bold, label, rect, stroke, type Box, type Shape } from "./scene.js";

export type Face = Pick<Cell, "name" | "label" | "state"> & Pick<Cell, "marked" | "ringed">;

export interface CellLook {
  /** A card is the larger cell that stands on the stage. */
  card?: boolean;
  /** Whether the game's values are scores. */
  scored?: boolean;
  /** The colour of a solid border, such as the current cell's. */
  outline?: ColourToken | undefined;
  /** Whether a marked cell has a cross, for a wrong value, in place of a dot. */
  crossed?: boolean;
}

/** A card's padding and border on both sides. */
const cardEdges = ({ state }: Face): number => (state === "provisional" ? 8 : 6);

/** The lines of a face from top to bottom, each with its size. The last is the label. */
function linesOf(face: Face, card: boolean): { words: string; size: number }[] {
  const { wordy, lengthy, long } = crowdingOf(face);
  const guess = card && face.state === "provisional";
  const nameSize = long ? sizes.cellLong : card ? sizes.cardName : sizes.cellName;
  const onCard = wordy ? sizes.cardWordy : guess ? sizes.cardGuess : sizes.cardLabel;
  const inCell = lengthy ? sizes.cellLengthy : wordy ? sizes.cellWordy : sizes.cellLabel;
  const room = card ? sizes.seatWidth - cardEdges(face) : Infinity;
  const names = card
    ? wrap(face.name.replaceAll("\n", " "), (line) => textWidth(line, nameSize) <= room)
    : face.name.split("\n").filter(Boolean);
  return [
    ...names.map((words) => ({ words, size: nameSize })),
    { words: face.label + (guess ? "?" : ""), size: card ? onCard : inCell },
  ];
}

/** A card grows with its words, up to the width of its seat. */
export function cardWidth(face: Face): number {
  const lines = linesOf(face, true);
  const widths = lines.map(({ words, size }, at) =>
    textWidth(words, size, at === lines.length - 1),
  );
  const wanted = lines.length > 2 ? Infinity : Math.max(...widths) + cardEdges(face);
  return clamp(wanted, sizes.cardWidth, sizes.seatWidth);
}

function wordShapes(face: Face, box: Box, card: boolean, token: ColourToken): Shape[] {
  const lines = linesOf(face, card);
  const { x, y } = centreOf(box);
  let bottom = y - (factors.cellLeading * lines.reduce((sum, { size }) => sum + size, 0)) / 2;
  return lines.flatMap(({ words, size }, at) => {
    const [height, strong] = [size * factors.cellLeading, at === lines.length - 1];
    bottom += height;
    // A file cannot be scrolled or tapped, so what still does not fit is shrunk and not cut.
    const fitting = size * Math.min(1, box.width / textWidth(words, size, strong));
    return words ? label(words, x, bottom - height / 2, fitting, token, strong ? bold : {}) : [];
  });
}

export function cellShapes(face: Face, box: Box, look: CellLook = {}): Shape[] {
  const { card = false, scored, outline, crossed } = look;
  const state = scored && face.state === "provisional" ? "estimate" : face.state;
  const { fill, text, tint, dashes } = cellColours[state];
  const radius = card ? spaces.cardRadius : spaces.cellRadius;
  const shapes = [rect(box, radius, fill)];
  if (tint) shapes.push(rect(box, radius, tint, undefined, { opacity: tintPercent / 100 }));
  if (dashes) shapes.push(border(box, radius, dashes, 2, { "stroke-dasharray": "6 4" }));
  else if (outline) shapes.push(border(box, radius, outline, 2));
  else if (state === "tie") shapes.push(border(box, radius, "muted"));
  else if (card && state === "unknown") shapes.push(border(box, radius, "line"));
  if (face.ringed) {
    const { markReach, markWidth } = spaces;
    shapes.push(border(grown(box, markReach), radius + markReach, "text", markWidth));
  }
  if (face.marked && crossed) {
    // Drawn, since not every font has the sign.
    shapes.push(stroke(["M", box.x + box.width - 12, box.y + 6, "l6 6m0-6l-6 6"], text, 1.5));
  } else if (face.marked) {
    const geometry = { cx: box.x + box.width - 9, cy: box.y + box.height - 9, r: 4 };
    shapes.push({ tag: "circle", geometry, fill: text });
  }
  return [...shapes, ...wordShapes(face, box, card, text)];
}

/** The cell that is being solved, which showed `back` until it was settled. A score has no back. */
export function settlingShapes(
  face: Face,
  back: string | undefined,
  box: Box,
  time: number,
  look: CellLook,
): Shape[] {
  if (back === undefined) return cellShapes(face, box, { ...look, scored: true });
  const before = cellShapes({ ...face, state: "provisional", label: back }, box, look);
  const after = cellShapes(face, box, look);
  if (face.state === "win") return flipping(before, after, box, time);
  return face.state === "loss" ? fadingToLoss(before, after, time) : after;
}
