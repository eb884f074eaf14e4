// Draws the stage for exports, as stage.css lays it out on screen.
import type { Seat, Stage, Tile } from "../model/stage.js";
import { cardWidth, cellShapes, settlingShapes, type Face } from "./cell-picture.js";
import { border, faded, flow, grown, moved, stack, type Point } from "./compose.js";
import { textWidth } from "./measure.js";
import { sizes, spaces } from "./metrics.js";
import { atRest, dealing, parted } from "./motion.js";
import { clipped, wrap } from "./prose.js";
import { bold, label, rect, type Box, type Scene, type Shape } from "./scene.js";
import { heapsOf, shortened, type Heap } from "./stage-layout.js";

const { seatWidth, cardHeight, captionText } = sizes;
/** The middle of the cards and the heaps, and the top of their captions. */
const middleY = spaces.stageTop + sizes.nameRow + sizes.cardRow / 2;
const captionTop = middleY + sizes.cardRow / 2 + spaces.gap;
const noCard: Face = { name: "", label: "", state: "unknown" };

const captionLines = (caption: string, room: number): string[] =>
  wrap(caption, (line) => textWidth(line, captionText) <= room);

function captionShapes(caption: string, x: number, room: number): Shape[] {
  return captionLines(caption, room).map((line, row) =>
    label(line, x, captionTop + (row + 0.5) * captionText, captionText, "muted"),
  );
}

/** A name that is wider than its seat overflows to the right, or to the left if `inwards` is -1. */
function seatWords({ name, caption }: Seat, x: number, inwards: 1 | -1): Shape[] {
  const widthOf = (words: string): number => textWidth(words, sizes.stageText, true);
  const shown = clipped(name, (words) => widthOf(words) <= 1.4 * seatWidth);
  const shift = (inwards * Math.max(0, widthOf(shown) - seatWidth)) / 2;
  return [
    label(shown, x + shift, spaces.stageTop + sizes.nameRow / 2, sizes.stageText, "text", bold),
    ...captionShapes(caption, x, seatWidth),
  ];
}

function cardAt(face: Face, x: number): Box {
  const width = cardWidth(face);
  return { x: x - width / 2, y: middleY - cardHeight / 2, width, height: cardHeight };
}

/** A heap of stones, moved by `offset`. `ring` is the strength of the outline that marks a take. */
function heapShapes({ scene, caption }: Heap, x: number, offset: number, ring = 0): Shape[] {
  const box = { ...scene, x: x + offset - scene.width / 2, y: middleY - scene.height / 2 };
  const reach = spaces.ringGap + spaces.ringWidth;
  const outline = border(grown(box, reach), spaces.ringRadius + reach, "accent", spaces.ringWidth);
  return [
    ...(ring > 0 ? faded([outline], ring) : []),
    ...moved(scene.shapes, box.x, box.y),
    ...captionShapes(caption, x, Infinity),
  ];
}

export function tileScene({ text, taken }: Tile): Scene {
  const lines = text.split("\n");
  const words = Math.max(...lines.map((line) => textWidth(line, sizes.tileText, true)));
  // Each side has a border of one pixel.
  const width = Math.max(spaces.tileWidth, words + 2 * (spaces.tileSide + 1));
  const box = {
    x: 0,
    y: 0,
    width,
    height: lines.length * sizes.tileRow + 2 * (spaces.tileTop + 1),
  };
  const shapes = [
    rect(box, spaces.chipRadius, taken ? "accent" : "background"),
    border(box, spaces.chipRadius, taken ? "accent" : "line"),
    ...lines.map((line, row) => {
      const y = box.height / 2 + (row - (lines.length - 1) / 2) * sizes.tileRow;
      return label(line, width / 2, y, sizes.tileText, taken ? "accent-text" : "text", bold);
    }),
  ];
  return { ...box, shapes };
}

/** Tiles in rows that are centred on 0. */
function tileRows(tiles: Tile[], room: number): Scene {
  const rowOf = (scenes: Scene[]): Scene => flow(scenes, Infinity, spaces.tileGap);
  const rows: Scene[][] = [];
  for (const tile of tiles.map(tileScene)) {
    const last = rows.at(-1);
    if (last && rowOf([...last, tile]).width <= room) last.push(tile);
    else rows.push([tile]);
  }
  const centred = (row: Scene): Scene => ({ ...row, shapes: moved(row.shapes, -row.width / 2, 0) });
  return stack(rows.map(rowOf).map(centred), spaces.tileGap);
}

/** The move, in the `room` around `middle`. */
function moveShapes(
  { move }: Stage,
  middle: number,
  room: number,
  width: number,
  time: number,
): Shape[] {
  if ("tiles" in move) {
    const { shapes, height } = tileRows(shortened(move.tiles, width), room);
    return [
      ...moved(shapes, middle, middleY - height / 2),
      ...captionShapes(move.caption, middle, room),
    ];
  }
  const { taken, left } = heapsOf(move, width);
  if (!taken) return heapShapes(left, middle, 0);
  const reach = ({ scene, caption }: Heap): number =>
    (Math.max(scene.width, textWidth(caption, captionText)) + spaces.heapGap) / 2;
  const closer = spaces.parting * (1 - parted(time));
  return [
    ...heapShapes(taken, middle - reach(left), closer, parted(time)),
    ...heapShapes(left, middle + reach(taken), -closer),
  ];
}

/**
 * Places the stage above its table. It is painted last, because a moving card passes over the
 * cells.
 */
export function aboveTable(stage: Scene | undefined, table: Scene): Scene {
  if (!stage) return table;
  return {
    width: stage.width,
    height: stage.height + table.height,
    shapes: [...moved(table.shapes, 0, stage.height), ...stage.shapes],
  };
}

/** `centreOfCell` says where in the table below a card is dealt from. */
export function stagePicture(
  stage: Stage,
  width: number,
  time = atRest,
  centreOfCell?: (index: number | undefined) => Point | undefined,
): Scene {
  const { mover, others, trying, provisional } = stage;
  const seats = [mover, ...others];
  const pitch = seatWidth + spaces.gap;
  const room = Math.min(sizes.heapsWidth, width - 2 * spaces.stageSide - seats.length * pitch);
  const left = (width - room - seats.length * pitch) / 2;
  const lines = Math.max(...seats.map(({ caption }) => captionLines(caption, seatWidth).length));
  const height = Math.max(sizes.stageHeight, captionTop + lines * captionText);
  const tryTime = trying ? time : atRest;

  const opponent = (seat: Seat, index: number): Shape[] => {
    const x = left + room + (index + 1) * pitch + spaces.gap + seatWidth / 2;
    const face = seat.cell ?? noCard;
    const box = cardAt(face, x);
    const from = centreOfCell?.(seat.cell?.index);
    const start = from && { x: from.x, y: from.y + height };
    return [
      ...seatWords(seat, x, index === others.length - 1 ? -1 : 1),
      ...dealing(cellShapes(face, box, { card: true }), box, start, tryTime),
    ];
  };
  const [face, x] = [mover.cell ?? noCard, left + seatWidth / 2];
  const shapes = [
    rect({ x: 0, y: 0, width, height }, spaces.stageRadius, "surface"),
    ...seatWords(mover, x, 1),
    ...settlingShapes(face, provisional, cardAt(face, x), time, { card: true }),
    ...moveShapes(stage, left + pitch + room / 2, room, width, tryTime),
    ...others.flatMap(opponent),
  ];
  return { width, height, shapes };
}
