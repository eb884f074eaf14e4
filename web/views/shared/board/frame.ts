// What the board shows after some turns. The play view and the stage view both draw from this.
import type { Board, GameMatch, PileBoard } from "../../../games/game.js";
import { text } from "../../../games/shared/play.en.js";
import { letterCell, type Cell } from "../../../model/cell.js";
import type { Players } from "../../../model/setting-types.js";
import type { Tile } from "../../../model/stage.js";
import { sentences } from "../../../text/format.js";
import type { Frame } from "../view-kind.js";
import { describeTurn, type Turn } from "./turn.js";

/** On a board of piles, the player to move may hold a card, and the other the stones that they just took. */
export interface Seat {
  name: string;
  caption: string;
  isMover: boolean;
  /** With several piles it stands for them all, and so has no number. */
  card?: Pick<Cell, "state" | "label"> & { number: string };
  took?: { pile: number; take: number } | undefined;
}

export interface SeatedBoard extends PileBoard {
  seats: Seat[];
  /** The largest pile at the start, which sets the scale. */
  largest: number;
}

export interface TileBoard extends Exclude<Board, PileBoard> {
  /** The opening's tiles, if their room is to be kept, so that the board does not shrink. */
  room?: Tile[];
}

export type ShownBoard = SeatedBoard | TileBoard;

export interface BoardFrame extends Frame {
  /** The rules, if they are not the usual ones. */
  task: string;
  board: ShownBoard;
}

/** A card says whether the player to move wins: at the end, or with `hints` throughout. */
export type Cards = "none" | "plain" | "hints";

export function boardOf(
  { start }: GameMatch,
  last: Turn | undefined,
  players: Players,
  cards: Cards,
): ShownBoard {
  const position = last?.after ?? start;
  const board = position.board(cards === "hints", players);
  if (!("piles" in board)) return board;
  const { mover, result } = position;
  const seats = players.map((name, player): Seat => {
    if (player !== mover) {
      const took = last && { pile: last.move.pile, take: last.move.number };
      const caption = took ? text.seat.took({ take: took.take }) : "";
      return { name, isMover: false, took, caption };
    }
    const { state, label } = letterCell(0, board.moverWins);
    const number = board.piles.length > 1 ? "" : String(board.piles[0]?.count);
    return {
      name,
      // With no card to explain it, the mover's badge would make the loser look like the winner.
      isMover: !result || cards !== "none",
      caption: text.seat[result ? (result.winner === player ? "wins" : "loses") : "toMove"],
      ...(cards !== "none" && { card: { state, label, number } }),
    };
  });
  const { piles } = start.board(false, players) as PileBoard;
  return { ...board, seats, largest: Math.max(...piles.map(({ count }) => count)) };
}

/** One step of a game that is watched: the turn `last`, or without one, the opening. */
export function stageFrame(game: GameMatch, last: Turn | undefined, players: Players): BoardFrame {
  const position = last?.after ?? game.start;
  const narration = last
    ? sentences(describeTurn(last, players), position.heading(players))
    : (position.heading(players) ??
      sentences(game.opening(), text.toMove({ player: players[position.mover] })));
  const board = boardOf(game, last, players, "none");
  const opening = game.start.board(false, players);
  const room = "tiles" in opening && { room: opening.tiles };
  return { view: "stage", task: game.rules(), board: { ...board, ...room }, narration };
}
