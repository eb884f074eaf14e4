// How strong a mark on the map is: in proportion to the share of its piles that lose.
import { formatShare } from "../../text/counts.js";
import { lowerBound } from "./statistics.js";
import { text } from "./pattern.en.js";

/** Counting no more losing piles than this in a band keeps dragging smooth with millions. */
const mostCounted = 8000;
const scales = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];

/**
 * The share that gets full strength, given the whole map's. It is 1, unless losing piles are so rare
 * that their marks would not be seen.
 */
export const fullShareOf = (overall: number): number =>
  scales.find((share) => overall > 0 && share >= 5 * overall) ?? 1;

export const describeScale = (fullShare: number): string =>
  fullShare < 1 ? text.rare({ share: formatShare(fullShare, 1) }) : "";

/** For each column of the rows that hold the piles `first` to `last`, the share that loses. */
export function columnShares(
  losing: Uint32Array,
  rowWidth: number,
  first: number,
  last: number,
): number[] {
  const from = lowerBound(losing, first);
  // The sample is a run of piles. Every so many piles could fall in step with a period.
  const end = Math.min(last + 1, losing[from + mostCounted] ?? Infinity);
  const counts = new Array<number>(rowWidth).fill(0);
  for (const pile of losing.subarray(from, lowerBound(losing, end))) {
    counts[pile % rowWidth] = (counts[pile % rowWidth] ?? 0) + 1;
  }
  return counts.map(
    (count, column) => count && count / Math.ceil((end - first - column) / rowWidth),
  );
}
