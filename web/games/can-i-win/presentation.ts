// LeetCode 464. A position is the used numbers, one bit each, and what the total still needs.
import { range } from "../../model/numbers.js";
import { sentences } from "../../text/format.js";
import { judgesAnswer, rowTiles } from "../shared/notation.js";
import type { Numbers, Presenter } from "../shared/presentation.js";
import { text } from "./can-i-win.en.js";

/** A cell has room for this many characters. */
const longestName = 9;

const outcomeOf = (value: number): "win" | "loss" => (value === 1 ? "win" : "loss");

export const presentation: Presenter = ([max = 0, total = 0]) => {
  const usedIn = ([bits = 0]: Numbers): number[] =>
    range(1, max).filter((number) => (bits >> (number - 1)) & 1);
  const isStart = ([bits]: Numbers): boolean => bits === 0;
  const listUsed = (position: Numbers): string =>
    isStart(position) ? text.noneUsed : text.used({ used: usedIn(position) });
  const whyUnplayed = (): string => (total === 0 ? text.atOnce : text.outOfReach({ total }));
  return {
    verdict({ answer, bestMoves: moves }, players, { over }) {
      if (over && !answer) return { headline: text.nobody, bestMove: whyUnplayed() };
      const [player] = players;
      const best = answer
        ? text.best({ player, moves, count: moves.length })
        : text.hopeless({ player });
      return {
        headline: text.wins({ player: players[answer ? 0 : 1] }),
        note: judgesAnswer(answer),
        bestMove: over ? whyUnplayed() : best,
      };
    },
    name(position) {
      const all = usedIn(position).join(" ") || text.none;
      return all.length > longestName ? `${all.slice(0, all.lastIndexOf(" ", longestName))}…` : all;
    },
    describe: (position) =>
      isStart(position) ? text.first : text.state({ used: usedIn(position) }),
    moveLabel: ({ move }) => text.move({ move }),

    grid: () => undefined,
    columnWidth: 64,
    key: () => text.key,
    arcLabel: ({ move }) => text.arc({ move }),
    base: ({ position, value }) =>
      isStart(position)
        ? whyUnplayed()
        : text.searched[outcomeOf(value)]({ used: usedIn(position) }),
    attempt(position, { move, lookUps: [left] }) {
      const outcome = left
        ? (left.value ? text.tryFails : text.tryWorks)({ move, left: left.position[1] ?? 0 })
        : text.reaches({ needed: position[1] ?? 0, move });
      return sentences(listUsed(position), outcome);
    },
    settled: ({ position, value }, _, { move }) => [
      sentences(listUsed(position), value ? text.flipsBy({ move }) : text.stands),
      text.upshot[outcomeOf(value)],
    ],
    seatCaption: ({ value }) => text.theirs[outcomeOf(value)],
    tileCaption: ([, needed = 0], { move }) => text.adds({ move, needed }),
    lines: { start: "init", return: "base" },
    variables: ([, needed], move) => ({ needed, number: move?.move }),

    opening: () => text.opening({ total }),
    heading: ({ over, position }, value) =>
      over && isStart(position) && !value ? text.nobody : undefined,
    boardTiles(position) {
      const used = usedIn(position);
      return rowTiles(range(1, max).filter((number) => !used.includes(number)));
    },
    status: ({ position, scores: [first, second], over }) =>
      over && isStart(position)
        ? whyUnplayed()
        : sentences(listUsed(position), text.running({ sum: first + second, total })),
    took: ({ move }, _before, _after, player) => text.took({ player, move }),
  };
};
