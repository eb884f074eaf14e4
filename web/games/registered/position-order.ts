// The orders in which a registered game's positions are listed.
import type { AnyGamePosition } from "../../engine/rule.js";

/** The shorter first, and then item by item. `directions` is −1 for each item that should fall. */
function compare(a: AnyGamePosition = [], b: AnyGamePosition = [], directions: number[]): number {
  if (a.length !== b.length) return a.length - b.length;
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at]) return ((a[at] ?? 0) < (b[at] ?? 0) ? -1 : 1) * (directions[at] ?? 1);
  }
  return 0;
}

/** The indices of `positions`, in rising order of those. */
export const sortedOrder = (positions: AnyGamePosition[], directions: number[] = []): number[] =>
  [...positions.keys()].sort((a, b) => compare(positions[a], positions[b], directions));

/**
 * Row by row, and along each axis towards the start. In most games a cell then comes after all that
 * it looks up. Texts have no such order.
 */
export function rowOrder(positions: AnyGamePosition[]): number[] {
  const [start = []] = positions;
  if (typeof start === "string") return [];
  const directions = start.map((own, axis) => {
    const below = positions.reduce((sum, position) => sum + own - Number(position[axis] ?? own), 0);
    return below < 0 ? -1 : 1;
  });
  return sortedOrder(positions, directions);
}
