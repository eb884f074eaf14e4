// LeetCode 375. A position is the numbers above `below`, up to `last`.
import type { Attempt } from "../../engine/solved-game.js";
import { range } from "../../model/numbers.js";
import { eitherOf, rangeGrid, rangeName, rowTiles } from "../shared/notation.js";
import type { Presenter } from "../shared/presentation.js";
import { text } from "./guess-number.en.js";

/** "7 + max(8, 9) = 16". */
const costOf = ({ move, value, lookUps }: Attempt): string =>
  `${String(move)} + max(${lookUps.map((side) => side.value).join(", ")}) = ${String(value)}`;

export const presentation: Presenter = ([n = 0]) => ({
  verdict: ({ value, bestMoves }) => ({
    headline: text.costs({ value }),
    bestMove: text.best({ moves: eitherOf(bestMoves) }),
  }),
  name: ([below = 0, last = 0]) => rangeName(below + 1, last),
  describe: ([below = 0, last = 0]) => text.state({ first: below + 1, last }),
  moveLabel: ({ move }) => text.move({ move }),

  grid: () => rangeGrid(n),
  key: () => text.key,
  arcLabel: ({ move }, lookUp) => `${lookUp === 0 ? "<" : ">"}${String(move)}`,
  base: ({ position: [, number = 0] }) => text.base({ number }),
  attempt: (_, guess) => text.try({ move: guess.move, sum: costOf(guess) }),
  settled: ({ value }, { length: count }, best) => [
    text.cheapest({ count, best: best.move, sum: costOf(best) }),
    text.upshot({ value }),
  ],
  seats: () => [text.guesser, text.lower, text.higher],
  seatCaption: () => text.cost,
  tileCaption: () => text.guess,
  lines: { start: "base", return: "return" },
  variables: ([below = 0, high], guess) => ({ low: below + 1, high, guess: guess?.move }),

  opening: (par) => text.opening({ n, par }),
  heading({ position: [below = 0, last = 0], over, winner }, par) {
    if (over) return winner === 0 ? text.par : text.overPar({ par });
    return below + 1 === last ? text.last({ number: last }) : text.turn({ first: below + 1, last });
  },
  boardTiles: ([below = 0, last = 0]) => rowTiles(range(below + 1, last)),
  status: ({ scores: [paid] }) => text.paid({ paid }),
  took: ({ move }, _, { position: [below = 0], over }) =>
    text.answers[over ? "right" : below >= move ? "higher" : "lower"]({ move }),
});
