// A match and its options as saved state. Only the moves are saved, and the solver plays them again.
import type { GameMatch } from "../../games/game.js";
import { fieldsOf, isIndex } from "../../model/saved-state.js";
import { turnFrom, type Turn } from "../shared/board/turn.js";
import { Match, type PlayOptions } from "./match.js";

export function optionsFrom(saved: unknown): PlayOptions {
  const { side, opponent, hints } = fieldsOf(saved);
  return {
    side: side === "second" || side === "both" ? side : "first",
    opponent: opponent === "fallible" ? opponent : "perfect",
    hints: hints === true,
  };
}

/** Null if there is nothing to keep: no move, and the usual options. */
export function savedMatch({ history, turns, options }: Match): object | null {
  const moves = history.map(({ move: { pile, number } }) => ({ pile, number }));
  const isUsual = JSON.stringify(options) === JSON.stringify(optionsFrom(null));
  return moves.length === 0 && isUsual ? null : { moves, played: turns.length, options };
}

/** A new match, if any of the saved moves is illegal. */
export async function matchFrom(
  saved: unknown,
  game: GameMatch,
  options: PlayOptions,
  signal: AbortSignal,
): Promise<Match> {
  const { moves, played } = fieldsOf(saved);
  const history: Turn[] = [];
  for (const { pile, number } of Array.isArray(moves) ? moves.map(fieldsOf) : []) {
    const position = history.at(-1)?.after ?? game.start;
    const legal = isIndex(pile, position.pileCount) ? position.moves(pile) : [];
    const move = legal.find((one) => one.number === number);
    if (!move) return new Match(game, options);
    history.push(await turnFrom(position, move, signal));
  }
  const match = new Match(game, options, history);
  match.goTo(isIndex(played, history.length) ? played : history.length);
  return match;
}
