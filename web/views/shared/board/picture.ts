// Draws the board for exports.
import { cardWidth, cellShapes } from "../../../drawing/cell-picture.js";
import { flow, grown, moved, panel } from "../../../drawing/compose.js";
import { sizes, spaces } from "../../../drawing/metrics.js";
import { taken } from "../../../drawing/motion.js";
import type { ColourToken } from "../../../drawing/palette.js";
import { clipped, paragraph, widthOf } from "../../../drawing/prose.js";
import { bold, label, rect, type Box, type Scene, type Shape } from "../../../drawing/scene.js";
import { tileScene } from "../../../drawing/stage-picture.js";
import { heap } from "../../../drawing/stones.js";
import { text } from "../../../games/shared/play.en.js";
import { inputOf } from "../../../model/game-input.js";
import type { Tile } from "../../../model/stage.js";
import { applies } from "../../../model/settings.js";
import { formatNumber } from "../../../text/format.js";
import type { Figure, RenderContext } from "../view-kind.js";
import type { BoardFrame, Seat, SeatedBoard, ShownBoard } from "./frame.js";
import { captionHeight, layOutBoard, type BoardLayout } from "./layout.js";

function cardScene({ state, number, label }: NonNullable<Seat["card"]>): Scene {
  const face = { state, name: number, label };
  const box = { x: 0, y: 0, width: cardWidth(face), height: sizes.cardHeight };
  const outline = state === "unknown" ? "accent" : undefined;
  return { ...box, shapes: cellShapes(face, box, { card: true, outline }) };
}

function placed(
  box: Box,
  above: string,
  scene: Scene,
  below: string,
  token: ColourToken = "text",
): Shape[] {
  const middle = box.x + box.width / 2;
  return [
    label(above, middle, box.y + captionHeight / 2, sizes.stageText, token, bold),
    ...moved(scene.shapes, middle - scene.width / 2, box.y + (box.height - scene.height) / 2),
    label(below, middle, box.y + box.height - captionHeight / 2, sizes.captionText, "muted"),
  ];
}

/** The stones that were just taken, on their way from their pile to the seat at `box`. */
function takeScene({ took }: Seat, box: Box, { piles, pitch }: BoardLayout, time: number): Scene {
  const stones = heap(took?.take ?? 0, pitch, "accent");
  const from = took && piles[took.pile];
  if (!from) return stones;
  const left = 1 - taken(time);
  const cover = rect(grown({ ...stones, x: 0, y: 0 }, 3), 0, "surface");
  const shapes = moved([cover, ...stones.shapes], (from.x - box.x) * left, (from.y - box.y) * left);
  return { ...stones, shapes };
}

function pileBoardPicture(
  { seats, piles, largest }: SeatedBoard,
  room: number,
  time: number,
): Scene {
  const layout = layOutBoard(piles.length, largest, room);
  const { width, height, pitch } = layout;
  const seatShapes = seats.flatMap((seat, player) => {
    const { name, card, caption, isMover } = seat;
    const box = layout.seats[player] as Box;
    const held = card ? cardScene(card) : takeScene(seat, box, layout, time);
    const shown = clipped(name, (words) => widthOf(words, sizes.stageText, true) <= box.width);
    return placed(box, shown, held, caption, isMover ? "accent" : "text");
  });
  const pileShapes = piles.flatMap(({ count, nimValue: value }, index) => {
    const [box, stones] = [layout.piles[index] as Box, heap(count, pitch, "muted")];
    return value === undefined
      ? placed(box, "", stones, text.stones({ count }))
      : placed(box, formatNumber(count), stones, text.nimValue({ value }));
  });
  const shapes = [
    rect({ x: 0, y: 0, width, height }, spaces.stageRadius, "surface"),
    ...pileShapes,
    ...seatShapes,
  ];
  return { width, height, shapes };
}

export function boardPicture(board: ShownBoard, { width, time }: RenderContext): Scene {
  if ("piles" in board) return pileBoardPicture(board, width, time);
  return panel(width, (inner) => {
    const rows = (tiles: Tile[]): Scene => flow(tiles.map(tileScene), inner, spaces.tileGap);
    const shown = rows(board.tiles);
    const height = Math.max(shown.height, rows(board.room ?? []).height);
    return [{ ...shown, height }, paragraph(board.status, inner)];
  });
}

export function boardShowsInput({ board }: BoardFrame, { context: { settings } }: Figure): boolean {
  if (!("tiles" in board)) return false;
  // A registered game's position may be a text, which `inputOf` cannot read.
  const numbers = applies("position", settings)
    ? settings.position?.match(/-?\d+/g)
    : inputOf(settings);
  return board.tiles.map((tile) => tile.text.replace("−", "-")).join() === numbers?.join();
}

export function describeBoard(board: ShownBoard): string {
  if ("tiles" in board) return board.status;
  return board.piles.length > 1 ? text.piles({ piles: board.piles.map(({ count }) => count) }) : "";
}
