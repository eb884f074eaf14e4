// Everything that the play view says about a match. Each judgement is the solver's.
import type { Blunder, Lessons } from "../../engine/lessons.js";
import type { Match, Player } from "../../model/match.js";
import type { Players } from "../../model/settings.js";
import type { PlayFrame } from "./frame.js";
import { text } from "./text.js";

export const other = (player: Player): Player => (player ? 0 : 1);

/** Undefined while there is a move to make. */
export function winnerOf(match: Match, lessons: Lessons): Player | undefined {
  const { moverWins, bestTurn } = lessons.judge(match.position);
  if (bestTurn) return undefined;
  return moverWins ? match.mover : other(match.mover);
}

export function lastTurn(match: Match, players: Players): string {
  const turn = match.turns.at(-1);
  return turn
    ? text.took(players[other(match.mover)], turn, match.position)
    : text.opening(match.position);
}

export function playFrame(
  match: Match,
  lessons: Lessons,
  players: Players,
  yourMove: boolean,
): PlayFrame {
  const { position, mover } = match;
  const winner = winnerOf(match, lessons);
  const nim = position.length > 1 ? lessons.nim(position) : undefined;
  return {
    view: "play",
    title:
      winner === undefined
        ? text.toMove(players[mover], yourMove)
        : text.over(players[winner], winner === mover ? undefined : players[mover]),
    narration: [...(match.turns.length > 1 ? [match.after(match.turns.length - 1)] : []), match]
      .map((told) => lastTurn(told, players))
      .join(" "),
    position,
    largest: Math.max(...match.start),
    lastTake: match.turns.at(-1)?.take,
    nim: nim && {
      values: nim.nimValues,
      sentence: text.nimSum(nim.nimValues, nim.nimSum, lessons.judge(position).bestTurn),
    },
  };
}

export interface Review {
  sentences: string[];
  /** The match up to the deciding blunder, and then best play by both. */
  refutation?: { match: Match; from: number };
}

const longestRefutation = 24;

/** For a finished match. Its last blunder decided it, and is the loser's. */
export function reviewOf(match: Match, winner: Player, lessons: Lessons, players: Players): Review {
  const blunders: Blunder[] = lessons.review(match.start, match.turns);
  const last = blunders.at(-1);
  const turn = last && match.turns[last.turn];
  if (!last || !turn) return { sentences: [text.neverWinning(players[other(winner)])] };
  const after = match.after(last.turn + 1);
  return {
    sentences: [
      text.blunder(
        last.turn + 1,
        players[other(winner)],
        turn,
        last.better,
        match.after(last.turn).position,
      ),
      ...(blunders.length > 1 ? [text.earlierBlunders(blunders.length - 1)] : []),
      text.optimal,
    ],
    refutation: {
      match: after.play(...lessons.bestLine(after.position, longestRefutation)),
      from: last.turn + 1,
    },
  };
}
