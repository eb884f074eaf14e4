// LeetCode 1140. A position is the first pile that is left, and M.
import type { Attempt } from "../../engine/solved-game.js";
import { sentences } from "../../text/format.js";
import { describeScores } from "../shared/default-presentation.js";
import { difference, eitherOf } from "../shared/notation.js";
import type { Presenter } from "../shared/presentation.js";
import { text } from "./stone-game-ii.en.js";

/** The mover gets the rest of the stones, less the opponent's. */
function arithmeticOf({
  move: count,
  value,
  lookUps: [left],
}: Attempt): Parameters<typeof text.try>[0] {
  const theirs = left?.value ?? 0;
  const rest = value + theirs;
  return { count, rest, theirs, sum: difference(rest, theirs, value) };
}

export const presentation: Presenter = (piles) => ({
  verdict: ({ value, bestMoves }, [player]) => ({
    headline: text.gets({ player, value }),
    note: text.inAll({ count: piles.reduce((sum, pile) => sum + pile) }),
    bestMove: text.bestTake({ player, moves: eitherOf(bestMoves), count: bestMoves.at(-1) ?? 0 }),
  }),
  name: ([first = 0, m = 0]) => text.left({ count: piles.length - first, m }),
  describe: ([index = 0, m = 0]) => text.state({ index, m }),
  moveLabel: ({ move: count }) => text.move({ count }),
  tiles: ([first], move) =>
    piles
      .slice(first)
      .map((pile, index) => ({ text: String(pile), taken: index < (move?.move ?? 0) })),

  // The last pile is the top row.
  grid: () => ({
    rows: piles.length,
    columns: Math.max(1, piles.length - 1),
    positionAt: (row, column) => [piles.length - 1 - row, column + 1],
    placeOf: ([first = 0, m = 0]) => [piles.length - 1 - first, m - 1],
  }),
  columnWidth: piles.length < 10 ? 92 : 108,
  key: () => text.key,
  arcLabel: ({ move }) => text.arc({ move }),
  base: ({ position: [, m = 0], value }) => text.base({ m, value }),
  attempt: (_, move) => text.try(arithmeticOf(move)),
  settled: ({ value }, _, best) => [text.bestOf(arithmeticOf(best)), text.upshot({ value })],
  seatCaption: () => text.theirs,
  tileCaption: (_, { move: count }) => text.take({ count }),
  variables: ([i, m], move) => ({ i, m, x: move?.move }),

  opening: () => text.opening,
  status: (now, players) =>
    sentences(describeScores(now, players), !now.over && text.limit({ m: now.position[1] ?? 0 })),
  took: ({ move: count }, _before, _after, player) => text.took({ player, count }),
});
