// The steps of the table-filling algorithm: "start", then for each cell its tries ("7:1", "7:4")
// and its settling ("7").

import type { Track } from "./timeline.js";

/** A step is encoded as `cell * slots + try`. No game has this many moves. */
const slots = 2 ** 24;

export const cellOf = (step: number): number => Math.floor(step / slots);
export const settledStep = (cell: number): number => (cell + 1) * slots - 1;
/** The index of the try under way, or undefined once the cell is settled. */
export const tryOf = (step: number): number | undefined =>
  step === settledStep(cellOf(step)) ? undefined : step % slots;

/** For a table whose cells are numbered 0 to `n`, each with the moves that it tries. */
export function fillingTrack(
  findMoves: (cell: number) => Uint32Array | number[],
  n: number,
  jumpsBy: Track["jumpsBy"],
  accepts: Track["accepts"],
): Track {
  // Cache the last cell's moves, since consecutive steps are mostly in the same cell.
  let last: { cell: number; moves: ReturnType<typeof findMoves> } | undefined;
  const movesOf: typeof findMoves = (cell) =>
    (last = last?.cell === cell ? last : { cell, moves: findMoves(cell) }).moves;
  return {
    start: settledStep(-1),
    end: settledStep(n),
    jumpsBy,
    accepts,
    next(step) {
      const cell = cellOf(step + 1);
      return (step + 1) % slots < movesOf(cell).length ? step + 1 : settledStep(cell);
    },
    previous(step) {
      const cell = cellOf(step);
      return cell * slots + (tryOf(step) ?? movesOf(cell).length) - 1;
    },
    jump: (step, direction) => settledStep(direction > 0 ? cellOf(step + 1) : cellOf(step) - 1),
    coarse: cellOf,
    fine: settledStep,
    format(step) {
      const [cell, index] = [cellOf(step), tryOf(step)];
      if (cell < 0) return "start";
      return index === undefined ? String(cell) : `${String(cell)}:${String(movesOf(cell)[index])}`;
    },
    parse(name) {
      const [cell = 0, move] = name.split(":").map(Number);
      if (cell > n) return undefined;
      if (move === undefined) return settledStep(cell);
      const index = movesOf(cell).indexOf(move);
      return index < 0 ? undefined : cell * slots + index;
    },
  };
}
