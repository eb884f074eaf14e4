import type { State } from "../../engine/study.js";
import { range } from "../../model/numbers.js";
import { judgesAnswer } from "../../model/verdict.js";
import { text as tableText } from "../../text/en/table.js";
import { sentences } from "../../text/format.js";
import type { Problem } from "../shared/presentation.js";
import { text } from "./text.js";

/** A cell has room for this many characters. */
const longestName = 9;

const stateOf = (value: number): "win" | "loss" => (value === 1 ? "win" : "loss");

export function problem([max = 0, total = 0]: readonly number[]): Problem {
  const usedIn = ({ first: bits }: State): number[] =>
    range(1, max).filter((number) => (bits >> (number - 1)) & 1);
  const isOutOfReach = range(1, max).reduce((sum, number) => sum + number, 0) < total;
  const used = (state: State): string =>
    state.first ? text.used({ used: usedIn(state) }) : text.noneUsed;
  const unplayed = (): string => (total === 0 ? text.atOnce : text.outOfReach({ total }));
  return {
    name(state) {
      const all = usedIn(state).join(" ") || text.none;
      return all.length > longestName ? `${all.slice(0, all.lastIndexOf(" ", longestName))}…` : all;
    },
    describe: (state) => (state.first ? text.state({ used: usedIn(state) }) : text.first),
    face: (value) => ({ label: tableText.letters[stateOf(value)], state: stateOf(value) }),
    flips: true,
    cellWidth: 64,
    returnLine: "base",
    key: () => text.key,

    seatCaption: ({ value }) => text.theirs[stateOf(value)],
    tiles: (_, move) => (move ? [{ text: String(move), taken: true }] : []),
    tileCaption: ({ second: needed }) => text.need({ needed }),
    arc: (move) => text.arc({ move }),

    verdict({ answer, bestMoves: moves }, players) {
      const [player] = players;
      if (isOutOfReach) return { headline: text.nobody, bestMove: unplayed() };
      const best =
        moves.length > 0 ? text.best({ player, moves, count: moves.length }) : unplayed();
      return {
        headline: text.wins({ player: players[answer ? 0 : 1] }),
        note: judgesAnswer(answer === true),
        bestMove: answer ? best : text.hopeless({ player }),
      };
    },
    base: ({ state, value }) =>
      state.first ? text.searched[stateOf(value)]({ used: usedIn(state) }) : unplayed(),
    attempt(state, { move, lookUps: [left] }) {
      const outcome = left
        ? (left.value ? text.tryFails : text.tryWorks)({ move, left: left.state.second })
        : text.reaches({ needed: state.second, move });
      return sentences(used(state), outcome);
    },
    settled: ({ state, value }, _, { move }) => [
      sentences(used(state), value ? text.flipsBy({ move }) : text.stands),
      text.upshot[stateOf(value)],
    ],
    variables: ({ second: needed }, number) => ({ needed, number }),

    match: {
      opening: () => text.opening({ total }),
      heading: ({ over, winner }) => (over && winner === undefined ? text.nobody : undefined),
      tiles: () => [],
      status: ({ state, scores: [first, second], over }) =>
        over && first === 0
          ? unplayed()
          : sentences(used(state), text.running({ sum: first + second, total })),
      move: (move) => text.move({ move }),
      took: ({ move }, _, player) => text.took({ player, move }),
    },
  };
}
