// What the stage above a table shows: the player to move, a move, and what that move leaves.
import { text } from "../text/shared/stage.en.js";
import type { Cell } from "./cell.js";
import type { Players } from "./setting-types.js";

export interface Seat {
  name: string;
  cell: Cell | undefined;
  caption: string;
}

/** A pile or a number that can be chosen. */
export interface Tile {
  text: string;
  taken?: boolean;
}

export interface PileMove {
  pile: number;
  take: number | undefined;
  /** Whether the table's loop only tries this take. Otherwise it is the one to play. */
  tried?: boolean;
}

export interface Stage {
  mover: Seat;
  /** The move, as stones that leave a pile or as a choice among tiles. */
  move: PileMove | { tiles: Tile[]; caption: string };
  /** A seat for each position that the move looks up. */
  others: Seat[];
  trying: boolean;
  /** What a card shows before it flips to a win. Undefined in a game with scores, where none flips. */
  provisional: string | undefined;
  /** For screen readers. */
  description: string;
}

/**
 * The players' names are used only at the starting position, since either player may face a later
 * one.
 */
export const seatNames = (players: Players | undefined): Players =>
  players ?? [text.toMove, text.opponent];
