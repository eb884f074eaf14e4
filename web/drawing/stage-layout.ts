// What stands on the stage, and what is written under it: for the screen and for files alike.
import type { Act } from "../model/act.js";
import type { Face } from "../model/cell.js";
import { text } from "../text/en/stage.js";
import type { Scene } from "./scene.js";
import { heap, pitchFor } from "./stones.js";
import { tightWidth } from "./widths.js";

/** The height of a card, and of the tallest heap. */
export const cardHeight = 66;
/** Both seats, the margins, and the gap between the heaps. */
const reserved = 200;
/** The same without the seats, where the heaps stand in a row of their own. */
const reservedBelowSeats = 40;

export interface Seat {
  name: string;
  cell: Face | undefined;
  caption: string;
}

export interface Heap {
  scene: Scene;
  caption: string;
}

export interface Staging {
  mover: Seat;
  taken: Heap | undefined;
  left: Heap;
  opponent: Seat;
}

/** The names above the two cards. */
export const seatNames = (players: Act["players"]): readonly [string, string] =>
  players ?? [text.toMove, text.opponent];

export function staging({ beat, players, mover, take, opponent }: Act, width: number): Staging {
  const [moverName, opponentName] = seatNames(players);
  const pitch = pitchFor(
    mover.pile,
    width - (width < tightWidth ? reservedBelowSeats : reserved),
    cardHeight,
  );
  const { pile: count } = opponent ?? mover;
  const won = mover.state === "win";
  const fate = opponent?.state === "loss" ? text.losingSeat : text.wouldWin;
  return {
    mover: {
      name: moverName,
      cell: mover,
      caption: text.mover[beat === "stuck" && won ? "flip" : beat],
    },
    taken: take ? { scene: heap(take, pitch, "accent"), caption: text.take({ take }) } : undefined,
    left: {
      scene: heap(count, pitch, "muted"),
      caption: (take ? text.leave : text.stones)({ count }),
    },
    opponent: { name: opponentName, cell: opponent, caption: opponent ? fate : "" },
  };
}
