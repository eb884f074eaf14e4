// LeetCode 1406. A position is the first stone that is left.
import { describePoints } from "../shared/default-presentation.js";
import { eitherOf, rowTiles, signed } from "../shared/notation.js";
import type { Presenter } from "../shared/presentation.js";
import { text } from "./stone-game-iii.en.js";

export const presentation: Presenter = (values) => ({
  bestMove: (moves, player) => text.best({ player, moves: eitherOf(moves) }),
  moveLabel: ({ move: count }) => text.move({ count }),
  tiles: ([first], move) => rowTiles(values.slice(first), (index) => index < (move?.move ?? 0)),
  // The cells run the same way as the row of stones.
  reversed: true,
  variables: ([i], move) => ({ i, x: move?.move }),

  opening: () => text.opening,
  status: describePoints,
  took: ({ move: count, gain }, _before, _after, player) =>
    text.took({ player, count, gain: signed(gain) }),
});
