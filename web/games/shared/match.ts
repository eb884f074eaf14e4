// A match of any game of cpp/related. C++ works each position out from the moves so far.
import {
  drawValue,
  type Attempt,
  type MatchPosition,
  type SolvedGame,
} from "../../engine/solved-game.js";
import type { Control } from "../../engine/types.js";
import type { Players } from "../../model/setting-types.js";
import { sentences } from "../../text/format.js";
import type { GameMatch, Move, Position } from "../game.js";
import { text as playText } from "./play.en.js";
import { signed } from "./notation.js";
import type { Presentation } from "./presentation.js";
import { text } from "./related.en.js";

interface SolvedPosition extends Position {
  readonly now: MatchPosition;
}

export async function openMatch(
  solved: SolvedGame,
  presentation: Presentation,
  control: Control,
): Promise<GameMatch> {
  const { scoring } = solved;
  const analysis = solved.solution();

  function resultOf({ winner }: MatchPosition, players: Players): string {
    if (scoring === "cost")
      return winner === 0 ? text.cheapest : text.tooDear({ value: analysis.value });
    return winner === undefined ? text.tie : text.wins({ player: players[winner] });
  }

  async function positionAfter(played: number[], work: Control): Promise<SolvedPosition> {
    const now = await solved.after(played, work);
    const attemptOf = (number: number | undefined): Attempt =>
      now.moves.find(({ move }) => move === number) as Attempt;
    const moves = presentation.offered(now).map((attempt): Move => ({
      number: attempt.move,
      pile: 0,
      best: attempt.best,
      label: () => presentation.moveLabel(attempt, now.position),
      hint: () => (attempt.best ? text.best : ""),
    }));
    // A move's value counts from here on, but a reader thinks of the final result.
    const soFar = now.scores[now.mover] - (scoring === "lead" ? now.scores[now.mover ? 0 : 1] : 0);
    const reply = moves.find(({ number }) => number === now.reply);
    return {
      now,
      mover: now.mover,
      result: now.over ? { winner: now.judgedWinner } : undefined,
      pileCount: 1,
      moves: () => moves,
      reply,
      play: ({ number }, signal) => positionAfter([...played, number], { signal }),
      heading: (players) =>
        presentation.heading(now, analysis.value) ??
        (now.over ? resultOf(now, players) : undefined),
      describeMove: ({ number }, next, player) =>
        presentation.took(attemptOf(number), now, (next as SolvedPosition).now, player),
      describeMistake: (move, number, player) =>
        text.mistakes[
          scoring === "winLoss" && attemptOf(now.reply).value === drawValue ? "draw" : scoring
        ]({
          number,
          player,
          move: move.label(),
          better: reply?.label() ?? "",
          value: signed(soFar + attemptOf(move.number).value),
          best: signed(soFar + attemptOf(now.reply).value),
        }),
      board: (_, players) => ({
        tiles: presentation.boardTiles(now.position),
        status: presentation.status(now, players),
      }),
      footnote: (hints) =>
        hints ? sentences(presentation.hint(now), reply && !reply.best && text.noGoodMove) : "",
    };
  }

  return {
    analysis: presentation.analysis(analysis),
    start: await positionAfter([], { signal: control.signal }),
    solo: scoring === "cost",
    rules: () => "",
    opening: () => presentation.opening(analysis.value),
    flawless: (end, players) =>
      scoring === "winLoss" && (end as SolvedPosition).now.winner !== undefined
        ? playText.neverWinning({ player: players[end.result?.winner ? 0 : 1] })
        : text.flawless,
    advice: () => "",
    close: () => solved.close(),
  };
}
