import type { Attempt } from "../../engine/study.js";
import { eitherOf, rangeGrid, rangeName, type Problem } from "../shared/presentation.js";
import { text } from "./text.js";

/** "7 + max(8, 9) = 16". */
const costOf = ({ move, worth, lookUps }: Attempt): string =>
  `${String(move)} + max(${lookUps.map(({ value }) => value).join(", ")}) = ${String(worth)}`;

export function problem([n = 0]: readonly number[]): Problem {
  return {
    grid: rangeGrid(n),
    name: ({ first, second }) => rangeName(first + 1, second),
    describe: ({ first, second }) => text.state({ first: first + 1, last: second }),
    face: (cost) => ({ label: String(cost), state: "win" }),
    key: () => text.key,

    seats: () => [text.guesser, text.lower, text.higher],
    seatCaption: () => text.cost,
    tiles: (_, move) => (move ? [{ text: String(move), taken: true }] : []),
    tileCaption: () => text.guess,
    arc: (move, lookUp) => `${lookUp === 0 ? "<" : ">"}${String(move)}`,

    verdict: ({ value, bestMoves }) => ({
      headline: text.costs({ value }),

      bestMove: text.best({ moves: eitherOf(bestMoves) }),
    }),
    base: ({ state }) => text.base({ number: state.second }),
    attempt: (_, attempt) => text.try({ move: attempt.move, sum: costOf(attempt) }),
    settled: ({ value }, { length: count }, best) => [
      text.cheapest({ count, best: best.move, sum: costOf(best) }),
      text.upshot({ value }),
    ],
    startLine: "base",
    variables: ({ first, second }, guess) => ({ low: first + 1, high: second, guess }),

    match: {
      solo: true,
      opening: (par) => text.opening({ n, par }),
      heading({ state: { first, second }, over, winner }, par) {
        if (!over && first + 1 === second) return text.last({ number: second });
        if (!over) return text.turn({ first: first + 1, last: second });
        return winner === 0 ? text.par : text.overPar({ par });
      },
      tiles: () => [],
      status: ({ scores: [paid] }) => text.paid({ paid }),
      move: (move) => text.move({ move }),
      took: ({ move }, { state, over }) =>
        text.answers[over ? "right" : state.first >= move ? "higher" : "lower"]({ move }),
    },
  };
}
