import type { State } from "../../engine/study.js";
import { judgesAnswer } from "../../model/verdict.js";
import { text } from "./text.js";

import {
  difference,
  rangeGrid,
  rangeName,
  signed,
  type Problem,
  type Tile,
} from "../shared/presentation.js";

const endOf = (move: number): "left" | "right" => (move === 1 ? "left" : "right");

const isLast = ({ first, second }: State): boolean => second - first === 1;

export function problem(piles: readonly number[]): Problem {
  const indexOf = ({ first, second }: State, move: number): number =>
    move === 1 ? first : second - 1;
  const pileOf = (state: State, move: number): number => piles[indexOf(state, move)] ?? 0;
  const tiles = (state: State, move?: number): Tile[] =>
    piles.slice(state.first, state.second).map((pile, offset) => ({
      text: String(pile),
      taken: move !== undefined && state.first + offset === indexOf(state, move),
    }));
  return {
    grid: rangeGrid(piles.length),
    name: ({ first, second }) => rangeName(first, second - 1),
    describe: ({ first, second }) => text.state({ first, last: second - 1 }),
    face: (lead) => ({ label: String(lead).replace("-", "−"), state: lead < 0 ? "loss" : "win" }),
    key: () => text.key,

    seatCaption: () => text.theirs,
    tiles,
    tileCaption: (state, move) => text.take({ pile: pileOf(state, move) }),
    arc: (move) => text.arcs[endOf(move)],

    verdict({ answer, value, bestMoves }, players) {
      const end =
        piles.length === 1
          ? "only"
          : bestMoves.length > 1
            ? "either"
            : bestMoves[0] === "left"
              ? "left"
              : "right";
      const pile = piles.at(end === "left" ? 0 : -1) ?? 0;
      const winner = { player: players[answer ? 0 : 1], lead: Math.abs(value) };
      return {
        headline: value === 0 ? text.tie : text.wins(winner),
        note: judgesAnswer(answer === true),
        bestMove: text.best[end]({ player: players[0], pile }),
      };
    },
    base: ({ state, value }) => text.base({ index: state.first, value }),
    attempt(state, { move, worth, lookUps: [rest] }) {
      const [pile, theirs] = [pileOf(state, move), rest?.value ?? 0];
      const sum = difference(pile, theirs, worth);
      return text.try[endOf(move)]({ pile, theirs: signed(theirs), sum });
    },
    settled({ state, value }, attempts) {
      const [left = "", right = ""] = attempts.map(({ move, worth, lookUps: [rest] }) =>
        difference(pileOf(state, move), rest?.value ?? 0, worth),
      );
      return [text.bothEnds({ left, right }), text.upshot({ value: signed(value) })];
    },
    tryLine: endOf,
    variables: ({ first, second }) => ({ i: first, j: second - 1 }),

    match: {
      opening: () => text.opening,
      tiles,
      offered: ({ state, moves }) => Array.from(moves).slice(0, state.second - state.first),
      move: (move, state) =>
        text.moves[isLast(state) ? "only" : endOf(move)]({ pile: pileOf(state, move) }),
      took: ({ move, before }, _, player) =>
        text.took[isLast(before.state) ? "only" : endOf(move)]({
          player,
          pile: pileOf(before.state, move),
        }),
    },
  };
}
