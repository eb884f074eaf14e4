// Arranges the positions of a game of two numbers in rows and columns.
import type { AnyGamePosition, GamePosition } from "../../engine/rule.js";
import { minus } from "./notation.js";
import type { PositionGrid } from "../shared/presentation.js";

/** A grid with more places than this for each position would be mostly gaps. */
export const sparsest = 4;

export const haveNumbers = (
  positions: AnyGamePosition[],
  count: number,
): positions is GamePosition[] =>
  positions.every((position) => typeof position !== "string" && position.length === count);

/** The values of one of the numbers, rising, and the place of each. */
function axisOf(positions: GamePosition[], at: number): Map<number | undefined, number> {
  const values = [...new Set(positions.map((position) => position[at] ?? 0))].sort((a, b) => a - b);
  return new Map(values.map((value, place) => [value, place]));
}

/** Its positions are nodes, as C++ knows them. Undefined where a grid would not help. */
export function positionGrid(positions: AnyGamePosition[]): PositionGrid | undefined {
  if (!haveNumbers(positions, 2)) return undefined;
  const [rows, columns] = [axisOf(positions, 0), axisOf(positions, 1)];
  if (rows.size * columns.size > sparsest * positions.length) return undefined;
  const placeOf = (node = 0): [number, number] => {
    const [first, second] = positions[node] ?? [];
    return [rows.get(first) ?? 0, columns.get(second) ?? 0];
  };
  // A gap holds a number that is no node.
  const nodes = new Uint32Array(rows.size * columns.size).fill(positions.length);
  for (const node of positions.keys()) {
    const [row, column] = placeOf(node);
    nodes[row * columns.size + column] = node;
  }
  const namesOf = (axis: typeof rows): string[] =>
    Array.from(axis.keys(), (value) => minus(value ?? 0));
  return {
    rows: rows.size,
    columns: columns.size,
    positionAt: (row, column) => [nodes[row * columns.size + column] ?? positions.length],
    placeOf: ([node]) => placeOf(node),
    lineNames: { rows: namesOf(rows), columns: namesOf(columns) },
  };
}
