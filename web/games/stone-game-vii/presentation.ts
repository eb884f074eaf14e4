// LeetCode 1690. A position is the stones from `first` to one before `end`.
import type { Attempt } from "../../engine/solved-game.js";
import { describePoints } from "../shared/default-presentation.js";
import { rangeGrid, rangeName, rowTiles } from "../shared/notation.js";
import type { Numbers, Presenter } from "../shared/presentation.js";
import { text } from "./stone-game-vii.en.js";

type Side = "left" | "right";

const sideOf = ({ name }: Attempt): Side => name as Side;
const nameOf = ([first = 0, end = 0]: Numbers): string => rangeName(first, end - 1);
const removedBy = (move: Attempt, [first = 0, end = 0]: Numbers): number =>
  sideOf(move) === "left" ? first : end - 1;

export const presentation: Presenter = (stones) => ({
  bestMove: (moves, player) => text.best[moves[1] ? "either" : (moves[0] as Side)]({ player }),
  name: nameOf,
  describe: (position) => text.stretch({ range: nameOf(position) }),
  moveLabel(move, position) {
    const [first = 0, end = 0] = position;
    const stone = stones[removedBy(move, position)] ?? 0;
    return text.moves[end - first === 1 ? "only" : sideOf(move)]({ stone });
  },
  tiles(position, move) {
    const [first = 0, end] = position;
    const removed = move && removedBy(move, position);
    return rowTiles(stones.slice(first, end), (index) => first + index === removed);
  },

  grid: () => rangeGrid(stones.length),
  columnWidth: stones.length <= 100 ? 56 : 72,
  arcLabel: (move) => text.arcs[sideOf(move)],
  tryLine: sideOf,
  variables: ([i, end = 0]) => ({ i, j: end - 1 }),

  opening: () => text.opening,
  status: describePoints,
  // With one stone left, both ends are the same move, so offer only one.
  offered: ({ position: [first = 0, end = 0], moves }) => moves.slice(0, end - first),
  took: (move, { position }, _, player) =>
    text.took({ player, stone: stones[removedBy(move, position)] ?? 0, gain: move.gain }),
});
