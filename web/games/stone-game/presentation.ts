// LeetCode 877 and 486. A position is the piles from `first` to one before `end`.
import type { Attempt } from "../../engine/solved-game.js";
import { describeScores } from "../shared/default-presentation.js";
import { difference, judgesAnswer, rangeGrid, rangeName, signed } from "../shared/notation.js";
import type { Numbers, Presenter } from "../shared/presentation.js";
import { text } from "./stone-game.en.js";

type Side = "left" | "right";

const sideOf = ({ name }: Attempt): Side => name as Side;
const sideOrOnly = (move: Attempt, [first = 0, end = 0]: Numbers): Side | "only" =>
  end - first === 1 ? "only" : sideOf(move);
const sumOf = ({ gain, value, lookUps: [rest] }: Attempt): string =>
  difference(gain, rest?.value ?? 0, value);

export const presentation: Presenter = (piles) => ({
  verdict({ answer, value, bestMoves }, players) {
    const side =
      piles.length === 1 ? "only" : bestMoves.length > 1 ? "either" : (bestMoves[0] as Side);
    const pile = piles.at(side === "left" ? 0 : -1) ?? 0;
    return {
      headline:
        value === 0
          ? text.tie
          : text.wins({ player: players[answer ? 0 : 1], lead: Math.abs(value) }),
      note: judgesAnswer(answer),
      bestMove: text.best[side]({ player: players[0], pile }),
    };
  },
  name: ([first = 0, end = 0]) =>
    end - first === 1
      ? text.onePile({ index: first })
      : text.piles({ range: rangeName(first, end - 1) }),
  describe: ([first = 0, end = 0]) => text.state({ first, last: end - 1 }),
  moveLabel: (move, position) => text.moves[sideOrOnly(move, position)]({ pile: move.gain }),
  tiles([first, end], move) {
    const row = piles.slice(first, end);
    const taken = move && (sideOf(move) === "left" ? 0 : row.length - 1);
    return row.map((pile, index) => ({ text: String(pile), taken: index === taken }));
  },

  grid: () => rangeGrid(piles.length),
  columnWidth: piles.length <= 10 ? 72 : 100,
  key: () => text.key,
  arcLabel: (move) => text.arcs[sideOf(move)],
  base: ({ position: [index = 0], value }) => text.base({ index, value }),
  attempt: (_, move) =>
    text.try[sideOf(move)]({
      pile: move.gain,
      theirs: signed(move.lookUps[0]?.value ?? 0),
      sum: sumOf(move),
    }),
  settled({ value }, tried) {
    const [left = "", right = ""] = tried.map(sumOf);
    return [text.bothEnds({ left, right }), text.upshot({ value: signed(value) })];
  },
  seatCaption: () => text.theirs,
  tileCaption: (_, { gain: pile }) => text.take({ pile }),
  tryLine: sideOf,
  variables: ([i, end = 0]) => ({ i, j: end - 1 }),

  opening: () => text.opening,
  status: describeScores,
  // With one pile left, both ends are the same move, so offer only one.
  offered: ({ position: [first = 0, end = 0], moves }) => moves.slice(0, end - first),
  took: (move, { position }, _, player) =>
    text.took[sideOrOnly(move, position)]({ player, pile: move.gain }),
});
