import type { Move } from "../../engine/game.js";
import type { Turn } from "../../engine/lessons.js";
import { countOf, formatNumber as num } from "../../model/words.js";

/** "2nd pile", because "pile 2" is a pile of two stones everywhere else. There are at most 8. */
const nthPile = (index: number): string =>
  `${["1st", "2nd", "3rd"][index] ?? `${num(index + 1)}th`} pile`;
/** "4", or with several piles "4 from the 2nd pile". */
const what = ({ pile, take }: Turn, several: boolean): string =>
  `${num(take)}${several ? ` from the ${nthPile(pile)}` : ""}`;
const left = (position: readonly number[]): string => position.map(num).join(" · ");

export const text = {
  toMove: (player: string, you: boolean): string =>
    you ? `Your move, ${player}.` : `${player} to move.`,
  over: (winner: string, stuck: string | undefined): string =>
    stuck === undefined
      ? `${winner} has no move, and so wins.`
      : `${winner} wins: ${stuck} has no move.`,
  opening: (position: readonly number[]): string =>
    position.length > 1
      ? `The piles hold ${left(position)}. A move takes from one of them.`
      : `The pile holds ${countOf(position[0] ?? 0, "stone")}.`,
  took: (player: string, turn: Turn, position: readonly number[]): string =>
    `${player} took ${what(turn, position.length > 1)}, leaving ${left(position)}.`,
  stones: (count: number): string => countOf(count, "stone"),
  taken: (take: number, side: number | undefined): string =>
    side ? `${num(side)} × ${num(side)}` : `−${num(take)}`,

  takes: "Moves",
  take: (take: number): string => `Take ${num(take)}`,
  hint: ({ wins, movesToEnd }: Move): string =>
    `${wins ? "✓ wins" : "✗ loses"}${movesToEnd === undefined ? "" : ` in ${num(movesToEnd)}`}`,
  hintNote: "Lengths count both players' moves, under best play.",
  amount: "Stones to take",
  takeIt: "Take",
  illegal: (take: number): string => `${num(take)} is not a legal move here.`,
  moreMoves: (count: number): string => `${num(count)} more`,

  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hints: "Hints",
  side: "Who plays",
  sides: (first: string, second: string): Record<"first" | "second" | "both", string> => ({
    first: `You are ${first}`,
    second: `You are ${second}`,
    both: "Two people",
  }),
  opponent: "Opponent",
  opponents: { perfect: "Perfect opponent", fallible: "Fallible opponent" },

  piles: "Piles",
  pile: (index: number, count: number, nimValue: number): string =>
    `The ${nthPile(index)} holds ${num(count)}, nim-value ${num(nimValue)}`,
  nimValue: (value: number): string => `nim-value ${num(value)}`,
  nimSum: (values: number[], sum: number, best: Turn | undefined): string =>
    `XOR: ${values.join(" ⊕ ")} = ${num(sum)}. ${sum > 0 && best ? `Taking ${what(best, true)} brings it to zero.` : "At zero, the player to move loses."}`,

  review: "Review",
  neverWinning: (loser: string): string =>
    `${loser} never had a winning move. No choice would have changed the result.`,
  blunder: (
    number: number,
    player: string,
    turn: Turn,
    better: Turn,
    before: readonly number[],
  ): string =>
    `Move ${num(number)} threw the win away: facing ${left(before)}, ${player} took ${what(turn, before.length > 1)}. Taking ${what(better, before.length > 1)} would have won.`,
  earlierBlunders: (count: number): string =>
    `Before that, the win changed hands ${countOf(count, "time")}.`,
  optimal: "Optimal play is not greedy and not cooperative: it leaves the opponent a losing pile.",
  refute: "Play out the refutation",
  refutation: (player: string): string => `How ${player} punishes it:`,
  andSoOn: "… and so on, to the end.",
};
