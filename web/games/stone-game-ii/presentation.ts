import type { State } from "../../engine/study.js";

import { text } from "./text.js";
import { sentences } from "../../text/format.js";
import { difference, eitherOf, type Problem, type Tile } from "../shared/presentation.js";

export function problem(piles: readonly number[]): Problem {
  const last = piles.length - 1;
  const tiles = ({ first }: State, move = 0): Tile[] =>
    piles.slice(first).map((pile, offset) => ({ text: String(pile), taken: offset < move }));
  return {
    // The last pile is the top row, so that look-ups point up.
    grid: {
      rows: piles.length,
      columns: Math.max(1, last),
      stateAt: (row, column) => ({ first: last - row, second: column + 1 }),
      placeOf: ({ first, second }) => [last - first, second - 1],
    },
    cellWidth: piles.length < 10 ? 92 : 108,
    name: ({ first, second }) => text.left({ count: piles.length - first, m: second }),
    describe: ({ first, second }) => text.state({ index: first, m: second }),
    face: (stones) => ({ label: String(stones), state: "win" }),
    key: () => text.key,

    seatCaption: () => text.theirs,
    tiles,
    tileCaption: (_, count) => text.take({ count }),
    arc: (move) => text.arc({ move }),

    verdict: ({ value, bestMoves }, players) => ({
      headline: text.gets({ player: players[0], value }),
      note: text.inAll({ count: piles.reduce((sum, pile) => sum + pile) }),
      bestMove: text.bestTake({
        player: players[0],
        moves: eitherOf(bestMoves),
        count: bestMoves.at(-1) ?? 0,
      }),
    }),
    base: ({ state, value }) => text.base({ m: state.second, value }),
    attempt(_, { move: count, worth, lookUps: [left] }) {
      const theirs = left?.value ?? 0;
      const rest = worth + theirs;
      return text.try({ count, rest, theirs, sum: difference(rest, theirs, worth) });
    },
    settled({ value }, _, { move: count, lookUps: [left] }) {
      const theirs = left?.value ?? 0;
      const rest = value + theirs;
      return [
        text.bestOf({ count, rest, theirs, sum: difference(rest, theirs, value) }),
        text.upshot({ value }),
      ];
    },
    variables: ({ first, second }, x) => ({ i: first, m: second, x }),

    match: {
      opening: () => text.opening,
      tiles,
      status: ({ state, over }, scores) =>
        sentences(scores, !over && text.limit({ m: state.second })),
      move: (count) => text.move({ count }),
      took: ({ move: count }, _, player) => text.took({ player, count }),
    },
  };
}
