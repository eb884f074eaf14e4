// Finds whether some positions make a line, a plane, or only a list.
import type { AnyGamePosition, GamePosition } from "../../engine/rule.js";
import type { MapShape } from "../map.js";
import { haveNumbers, sparsest } from "./position-grid.js";

function extentOf(positions: GamePosition[], axis: number): [least: number, count: number] {
  const numbers = positions.map((position) => position[axis] ?? 0);
  const least = numbers.reduce((a, b) => Math.min(a, b));
  return [least, numbers.reduce((a, b) => Math.max(a, b)) - least + 1];
}

/** `positions` are in rising order. */
export function shapeOf(positions: AnyGamePosition[]): MapShape {
  if (haveNumbers(positions, 1)) {
    const [first, count] = extentOf(positions, 0);
    if (count === positions.length) return { kind: "line", first };
  }
  if (!haveNumbers(positions, 2)) return { kind: "list" };
  const [[top, rows], [left, columns]] = [extentOf(positions, 0), extentOf(positions, 1)];
  if (rows * columns > sparsest * positions.length) return { kind: "list" };
  const places = new Int32Array(rows * columns).fill(-1);
  for (const [index, [row = 0, column = 0]] of positions.entries())
    places[(row - top) * columns + column - left] = index;
  return { kind: "plane", top, left, columns, places };
}
