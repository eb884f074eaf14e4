// LeetCode 1025. A position is the number on the board.
import { eitherOf } from "../shared/notation.js";
import type { Presenter } from "../shared/presentation.js";
import { text } from "./divisor-game.en.js";

export const presentation: Presenter = () => ({
  bestMove: (moves, player) => text.best({ player, moves: eitherOf(moves) }),
  moveLabel: ({ move: divisor }) => text.move({ divisor }),
  tiles: ([number], move) => [
    move ? { text: `−${String(move.move)}`, taken: true } : { text: String(number) },
  ],
  variables: ([i], move) => ({ i, x: move?.move }),

  opening: () => text.opening,
  status: () => text.status,
  took: ({ move: divisor }, _, { position: [left = 0] }, player) =>
    text.took({ player, divisor, left }),
});
