// Searches the losing piles, and fits a power law to their count.

/** The index of the first item that is at least `value`, in an ascending list. */
export function lowerBound(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? value) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface PowerLaw {
  exponent: number;
  /** log10 of the factor in front. */
  intercept: number;
  /** The smallest pile that the fit used. */
  from: number;
}

/** Least squares on log-log axes, over the piles from √n on: the first few would bend the line. */
export function fitPowerLaw(
  counts: readonly { pile: number; total: number }[],
): PowerLaw | undefined {
  const from = Math.sqrt(counts.at(-1)?.pile ?? 0);
  const points = counts
    .filter(({ pile, total }) => pile >= from && total > 0)
    .map(({ pile, total }) => [Math.log10(pile), Math.log10(total)] as const);
  if (from < 10 || points.length < 3) return undefined;
  const mean = (term: (point: readonly [number, number]) => number): number =>
    points.reduce((sum, point) => sum + term(point), 0) / points.length;
  const [meanX, meanY] = [mean(([x]) => x), mean(([, y]) => y)];
  const exponent = mean(([x, y]) => (x - meanX) * (y - meanY)) / mean(([x]) => (x - meanX) ** 2);
  return { exponent, intercept: meanY - exponent * meanX, from };
}
