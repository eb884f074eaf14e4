// The range and the row width of a map whose settings name none.
import { limits } from "../../engine/limits.js";
import type { Period } from "../../engine/subtraction-game.js";
import { range as wholeNumbers } from "../../model/numbers.js";
import { settingTable } from "../../model/setting-table.js";
import type { Settings } from "../../model/settings.js";

/** Fewer piles than this show no pattern. */
const fewestPiles = 100;
const periodsShown = 8;
/** The squares' losing piles gather in a few columns at this width. */
export const usualRowWidth = 65;

/** A map on which a period shows, since the same rows come again and again. */
export interface PeriodicMap {
  period: Period;
  rowWidth: number;
  lastPile: number;
}

export function periodicMap(period: Period): PeriodicMap {
  const { start, length } = period;
  // A period that is too long for a row takes several whole rows, if it can.
  const [, widest] = settingTable.columns.range;
  const narrowest = Math.min(length, 10);
  const rowWidth =
    wholeNumbers(narrowest, widest).findLast((width) => length % width === 0) ?? usualRowWidth;
  const piles = Math.max(fewestPiles, 2 * start + periodsShown * length);
  return { period, rowWidth, lastPile: Math.ceil(piles / rowWidth) * rowWidth - 1 };
}

/** The remainders mod a period show which piles lose. For the squares, mod 5 says the most. */
export const firstModulusOf = (periodic?: PeriodicMap): number => periodic?.rowWidth ?? 5;

export function lastPileOf({ range, n, chosen }: Settings, periodic?: PeriodicMap): number {
  if (range !== null) return range;
  if (n >= fewestPiles) return n;
  return periodic && (chosen ?? 0) <= periodic.lastPile ? periodic.lastPile : limits.judgePile;
}

export function rowWidthOf(
  { columns }: Settings,
  lastPile: number,
  periodic?: PeriodicMap,
): number {
  return columns ?? periodic?.rowWidth ?? (lastPile < 500 ? 10 : usualRowWidth);
}
