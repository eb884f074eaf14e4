import { cardWidth, cellShapes } from "../../drawing/cell-picture.js";
import { flow, moved, panel, stack } from "../../drawing/compose.js";
import { sizes, spaces } from "../../drawing/metrics.js";
import type { ColourToken } from "../../drawing/palette.js";
import { clipped, heading, note, paragraph, widthOf } from "../../drawing/prose.js";
import { bold, label, rect, type Box, type Scene, type Shape } from "../../drawing/scene.js";

import { tileScene } from "../../drawing/stage-picture.js";
import { heap } from "../../drawing/stones.js";

import { text } from "../../games/shared/play.en.js";
import { inputOf } from "../../model/game-input.js";
import { formatNumber, sentences } from "../../text/format.js";
import { narrationOf, narrationPicture } from "../shared/animation-picture.js";
import { asSentence } from "../shared/shell-picture.js";
import type { Picture } from "../shared/view-kind.js";
import { captionHeight, layOutBoard } from "./board-layout.js";
import type { PlayFrame, Seat, SeatedBoard } from "./frame.js";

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

function boardPicture({ seats, piles, largest }: SeatedBoard, room: number): Scene {
  const layout = layOutBoard(piles.length, largest, room);
  const { width, height, pitch } = layout;
  const seatShapes = seats.flatMap(({ name, card, took, caption }, player) => {
    const held = card ? cardScene(card) : heap(took?.take ?? 0, pitch, "accent");
    const box = layout.seats[player] as Box;
    const shown = clipped(name, (words) => widthOf(words, sizes.stageText, true) <= box.width);
    return placed(box, shown, held, caption, card && "accent");
  });
  const pileShapes = piles.flatMap(({ count, nimValue: value }, index) => {
    const [box, stones] = [layout.piles[index] as Box, heap(count, pitch, "muted")];
    return value === undefined
      ? placed(box, "", stones, text.stones({ count }))
      : placed(box, formatNumber(count), stones, text.nimValue({ value }));
  });
  const shapes = [
    rect({ x: 0, y: 0, width, height }, spaces.stageRadius, "surface"),
    ...seatShapes,
    ...pileShapes,
  ];
  return { width, height, shapes };
}

export const picture: Picture<PlayFrame> = {
  draw(frame, rendering) {
    const { width } = rendering;
    const { board } = frame;
    return [
      stack([heading(frame.title, width), note(frame.task, width)], 2),
      "piles" in board
        ? boardPicture(board, width)
        : panel(width, (room) => [
            flow(board.tiles.map(tileScene), room, spaces.tileGap),
            paragraph(board.status, room),
          ]),
      narrationPicture(frame, rendering),
      panel(width, (room) => [
        paragraph(frame.review.length > 0 ? text.review : "", room, 16, "text", true),
        ...frame.review.map((sentence) => paragraph(sentence, room)),
      ]),
      note(frame.footnote, width),
    ];
  },
  showsInput: ({ board }, { context }) =>
    "tiles" in board &&
    board.tiles.map((tile) => tile.text.replace("−", "-")).join() ===
      inputOf(context.settings).join(),
  describe(frame, { context }) {
    const { title, task, board, footnote, review } = frame;
    const shown =
      "piles" in board
        ? board.piles.length > 1 && text.piles({ piles: board.piles.map(({ count }) => count) })
        : board.status;
    return sentences(
      asSentence(title),
      task,
      shown,
      narrationOf(frame, context),
      ...review,
      footnote,
    );
  },
};
