// Puts the answer for a pile into words.
import type { Explanation } from "../../engine/jobs.js";
import type { Period, SubtractionGame } from "../../engine/subtraction-game.js";
import type { Analysis } from "../../engine/types.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import { movesInWords } from "../../text/shared/moves.en.js";
import { text } from "../../text/shared/shell.en.js";
import { sentences } from "../../text/format.js";

/** All that is known about one pile. */
export interface Answer extends Explanation {
  game: SubtractionGame;
  /** For finite move sets it arrives after the rest: null if none was proven. */
  period?: Period | null;
}

const mostOtherWins = 3;

export function winnerOf({ firstPlayerWins }: Analysis, players: Players): string {
  return players[firstPlayerWins ? 0 : 1];
}

function bestMove({ analysis, line: [turn] }: Answer, [player]: Players): string {
  const { firstPlayerWins: wins, movesToEnd } = analysis;
  const say = text.bestMove;
  if (!turn) return (wins ? say.noneWins : say.none)({ player });
  const [winning, losing] =
    movesToEnd === null ? [say.winning, say.smallest] : [say.fastest, say.longest];
  return (wins ? winning : losing)({ ...turn, player });
}

export function verdictOn(answer: Answer, players: Players): Verdict {
  const { analysis, game } = answer;
  const { n, firstPlayerWins, movesToEnd } = analysis;
  const player = winnerOf(analysis, players);
  return {
    headline: text.winner({ player }),
    spoken: text.summary({ count: n, player }),
    note: isNimGame(game) ? text.answer({ answer: String(firstPlayerWins) }) : "",
    bestMove: bestMove(answer, players),
    length: movesToEnd ? text.length({ count: movesToEnd }) : "",
    rules: game.classic ? "" : rulesOf(game),
    period: periodOf(answer),
    otherWins: otherWins(answer),
    bestLine: bestLine(answer, players),
  };
}

function bestLine(
  { analysis: { movesToEnd }, line, lineEnds }: Answer,
  players: Players,
): Verdict["bestLine"] {
  if (line.length === 0) return undefined;
  const rest =
    movesToEnd === null ? text.andSoOn : text.moreTurns({ count: movesToEnd - line.length });
  return {
    turns: line.map((turn, index) => text.turn({ ...turn, player: players[index % 2 ? 1 : 0] })),
    rest: lineEnds ? "" : rest,
  };
}

/** LeetCode 292 is our game with these rules. */
export const isNimGame = ({ rules }: Pick<SubtractionGame, "rules">): boolean =>
  rules.moves === "1-3" && !rules.misere;

export function rulesOf({ rules }: SubtractionGame): string {
  return sentences(text.moves({ moves: movesInWords(rules.moves) }), rules.misere && text.misere);
}

function otherWins({ analysis, otherWins: all, firstFlip: flip }: Answer): string {
  const takes = all.slice(0, mostOtherWins);
  const rest = all.length - takes.length;
  const both = analysis.movesToEnd === null ? text.bothWin : text.bothWinFastest;
  return sentences(
    takes.length > 0 && (rest > 0 ? text.manyOtherWins : text.otherWins)({ takes, rest }),
    flip !== undefined && both({ flip, best: analysis.bestMove ?? flip }),
  );
}

function periodOf({ game, period }: Answer): string {
  if (period === undefined) return "";
  return period ? text.period(period) : text.noPeriod({ limit: game.tableLimit });
}
