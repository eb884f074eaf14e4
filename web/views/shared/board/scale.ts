// Chooses how large the stones on the board are drawn.
import { pitches } from "../../../drawing/stones.js";

/** The pitch at which a heap of `largest` stones just fills a square. */
export function pitchWithin(side: number, largest: number): number {
  const across = Math.sqrt(largest || 1);
  const inWholeRows = side / Math.ceil(across);
  // A block has no last row to leave room for, but it must stay a block.
  return inWholeRows < pitches.least ? Math.min(side / across, pitches.least - 0.01) : inWholeRows;
}
