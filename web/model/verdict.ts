// An answer in words.
import type { SubtractionGame } from "../engine/subtraction-game.js";
import type { Analysis } from "../engine/types.js";
import { text } from "../text/en/shell.js";
import { sentences } from "../text/format.js";
import type { Players } from "./setting-types.js";
import type { Answer, Verdict } from "./solve-request.js";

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
  return {
    headline: text.winner({ player: winnerOf(analysis, players) }),
    note: isNimGame(game) ? judgesAnswer(analysis.firstPlayerWins) : "",
    bestMove: bestMove(answer, players),
  };
}

/** LeetCode 292 is our game with these rules. */
export const isNimGame = ({ rules }: Pick<SubtractionGame, "rules">): boolean =>
  rules.moves === "1-3" && !rules.misere;

export const judgesAnswer = (answer: boolean): string => text.answer({ answer: String(answer) });

export function summary(answer: Answer, players: Players): string {
  const { analysis } = answer;
  return sentences(
    text.summary({ count: analysis.n, player: winnerOf(analysis, players) }),
    bestMove(answer, players),
    !answer.game.classic && rulesOf(answer.game),
  );
}

export function rulesOf({ rules }: SubtractionGame): string {
  return sentences(text.moves({ moves: rules.moves.split(",") }), rules.misere && text.misere);
}

export function otherWins({ analysis, otherWins: all, firstFlip: flip }: Answer): string {
  const takes = all.slice(0, mostOtherWins);
  const rest = all.length - takes.length;
  const both = analysis.movesToEnd === null ? text.bothWin : text.bothWinFastest;
  return sentences(
    takes.length > 0 && (rest > 0 ? text.manyOtherWins : text.otherWins)({ takes, rest }),
    flip !== undefined && both({ flip, best: analysis.bestMove ?? flip }),
  );
}

export function periodOf({ game, period }: Answer): string {
  if (period === undefined) return "";
  return period ? text.period(period) : text.noPeriod({ limit: game.tableLimit });
}
