// What the match shows at one moment. The screen and an export both draw from this alone.
import type { Board, PileBoard } from "../../games/game.js";
import { text } from "../../games/shared/play.en.js";
import { letterCell, type Cell } from "../../model/cell.js";
import type { Players } from "../../model/setting-types.js";
import { sentences } from "../../text/format.js";
import type { Frame } from "../shared/view-kind.js";
import type { Match, Turn } from "./match.js";

/** On a board of piles, the player to move holds a card, and the other the stones that they just took. */
export interface Seat {
  name: string;
  caption: string;
  /** With several piles it stands for them all, and so has no number. */
  card?: Pick<Cell, "state" | "label"> & { number: string };
  took?: { pile: number; take: number } | undefined;
}

export interface SeatedBoard extends PileBoard {
  seats: Seat[];
  /** The largest pile at the start, which sets the scale. */
  largest: number;
}

/** Its title says whose move it is, or who won. Its narration tells the last turns. */
export interface PlayFrame extends Frame {
  title: string;
  /** The rules, if they are not the usual ones. */
  task: string;
  board: SeatedBoard | Exclude<Board, PileBoard>;
  footnote: string;
  /** Empty until the match is over. */
  review: string[];
}

export const describeTurn = ({ before, move, after }: Turn, players: Players): string =>
  before.describeMove(move, after, players[before.mover]);

/** The turns that lead to the position on the board, which during a refutation are not the match's. */
export function shownTurns({ turns, refutation, mistakes: [mistake = 0] }: Match): Turn[] {
  return refutation ? [...turns.slice(0, mistake + 1), ...refutation] : turns;
}

function boardOf(match: Match, last: Turn | undefined, players: Players): PlayFrame["board"] {
  const { start } = match.game;
  const position = last?.after ?? start;
  const board = position.board(match.options.hints, players);
  if (!("piles" in board)) return board;
  const { mover, result } = position;
  const seats = players.map((name, player): Seat => {
    if (player !== mover) {
      const took = last && { pile: last.move.pile, take: last.move.number };
      return { name, took, caption: took ? text.seat.took({ take: took.take }) : "" };
    }
    const { state, label } = letterCell(0, board.moverWins);
    const number = board.piles.length > 1 ? "" : String(board.piles[0]?.count);
    return {
      name,
      caption: text.seat[result ? (result.winner === player ? "wins" : "loses") : "toMove"],
      card: { state, label, number },
    };
  });
  const { piles } = start.board(false, players) as PileBoard;
  return { ...board, seats, largest: Math.max(...piles.map(({ count }) => count)) };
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
    board: boardOf(match, turns.at(-1), players),
    footnote: position.footnote(options.hints),
    review: reviewOf(match, players),
  };
}
