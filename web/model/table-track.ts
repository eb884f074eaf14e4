// The steps of the table-filling algorithm: "start", then for each pile its tries ("7:1", "7:4")
// and its settling ("7").
import type { SubtractionGame } from "../engine/subtraction-game.js";
import { text } from "../text/en/settings.js";
import type { Track } from "./timeline.js";

/** A step is `pile * slots + try`. No pile in a drawn table has this many moves. */
const slots = 2 ** 16;

export const pileOf = (step: number): number => Math.floor(step / slots);
export const settledStep = (pile: number): number => (pile + 1) * slots - 1;
/** The index of the try under way, or undefined once the pile is settled. */
export const tryOf = (step: number): number | undefined =>
  step === settledStep(pileOf(step)) ? undefined : step % slots;

export function tableTrack(game: SubtractionGame, n: number): Track {
  return fillingTrack(
    (pile) => game.trace(pile).takes,
    n,
    "pile",
    () => text.accepts.tableStep({ n }),
  );
}

/** The same for any table whose cells are numbered 0 to `n`, each with the moves that it tries. */
export function fillingTrack(
  findTakes: (pile: number) => Uint32Array | number[],
  n: number,
  jumpsBy: Track["jumpsBy"],
  accepts: Track["accepts"],
): Track {
  // Step after step asks about the same cell.
  let last: { pile: number; takes: ReturnType<typeof findTakes> } | undefined;
  const takesOf: typeof findTakes = (pile) =>
    (last = last?.pile === pile ? last : { pile, takes: findTakes(pile) }).takes;
  return {
    start: settledStep(-1),
    end: settledStep(n),
    jumpsBy,
    accepts,
    next(step) {
      const pile = pileOf(step + 1);
      return (step + 1) % slots < takesOf(pile).length ? step + 1 : settledStep(pile);
    },
    previous(step) {
      const pile = pileOf(step);
      return pile * slots + (tryOf(step) ?? takesOf(pile).length) - 1;
    },
    jump: (step, direction) => settledStep(direction > 0 ? pileOf(step + 1) : pileOf(step) - 1),
    coarse: pileOf,
    fine: settledStep,
    format(step) {
      const [pile, index] = [pileOf(step), tryOf(step)];
      if (pile < 0) return "start";
      return index === undefined ? String(pile) : `${String(pile)}:${String(takesOf(pile)[index])}`;
    },
    parse(name) {
      const [pile = 0, take] = name.split(":").map(Number);
      if (pile > n) return undefined;
      if (take === undefined) return settledStep(pile);
      const index = takesOf(pile).indexOf(take);
      return index < 0 ? undefined : pile * slots + index;
    },
  };
}
