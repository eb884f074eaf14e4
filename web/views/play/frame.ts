// What the match shows at one moment. The screen and an export both draw from this alone.
import { text } from "../../games/shared/play.en.js";
import type { Players } from "../../model/setting-types.js";
import { sentences } from "../../text/format.js";
import { boardOf, type BoardFrame } from "../shared/board/frame.js";
import { describeTurn, type Turn } from "../shared/board/turn.js";
import type { Match } from "./match.js";

/** Its title says whose move it is, or who won. Its narration tells the last turns. */
export interface PlayFrame extends BoardFrame {
  title: string;
  footnote: string;
  /** Empty until the match is over. */
  review: string[];
}

/** The turns that lead to the position on the board, which during a refutation are not the match's. */
export function shownTurns({ turns, refutation, mistakes: [mistake = 0] }: Match): Turn[] {
  return refutation ? [...turns.slice(0, mistake + 1), ...refutation] : turns;
}

function reviewOf({ game, position, turns, mistakes }: Match, players: Players): string[] {
  if (!position.result) return [];
  const [index = -1, ...others] = mistakes;
  const turn = turns[index];
  if (!turn) return [game.flawless(position, players)];
  return [
    turn.before.describeMistake(turn.move, index + 1, players[turn.before.mover]),
    others.length > 0 ? text.laterMistakes({ count: others.length }) : "",
    game.advice(),
  ].filter(Boolean);
}

export function playFrame(match: Match, players: Players): PlayFrame {
  const { game, computer, computersTurn, refutation, options } = match;
  const turns = shownTurns(match);
  const position = turns.at(-1)?.after ?? game.start;
  const yourMove = !refutation && (game.solo || computer !== undefined) && !computersTurn;
  // A move and its reply, where both are short enough to leave the layout as it is.
  const told = turns
    .slice(position.pileCount > 1 ? -1 : -2)
    .map((turn) => describeTurn(turn, players));
  return {
    view: "play",
    title:
      position.heading(players) ??
      (yourMove ? text.yourMove : text.toMove)({ player: players[position.mover] }),
    narration: sentences(...told) || game.opening(),
    task: game.rules(),
    board: boardOf(game, turns.at(-1), players, options.hints ? "hints" : "plain"),
    footnote: position.footnote(options.hints),
    review: reviewOf(match, players),
  };
}
