// Numbers positions in the order in which they are first seen.
import type { GamePosition } from "./rule.js";

/** Small enough for an engine to keep as an integer. */
function hashOf(position: GamePosition): number {
  let hash = position.length;
  for (const number of position) {
    hash = Math.imul(hash ^ number, 0x9e3779b1) ^ (number / 2 ** 32);
    hash ^= hash >>> 15;
  }
  return hash >> 2;
}

const isSame = (a: GamePosition, b: GamePosition): boolean =>
  a.length === b.length && a.every((number, at) => number === b[at]);

/** It is asked once for every move. Making a string key would cost more than most rules do. */
export class PositionIndex {
  readonly positions: GamePosition[] = [];
  /** By hash. If a key is taken by another position, the next key is used. */
  readonly #nodes = new Map<number, number>();

  /** The position's number, which is the next one if the position is new. */
  add(position: GamePosition): number {
    for (let key = hashOf(position); ; key++) {
      const node = this.#nodes.get(key);
      if (node === undefined) {
        this.#nodes.set(key, this.positions.length);
        return this.positions.push(position.slice()) - 1;
      }
      if (isSame(this.positions[node] as GamePosition, position)) return node;
    }
  }

  find(position: GamePosition): number | undefined {
    for (let key = hashOf(position); ; key++) {
      const node = this.#nodes.get(key);
      if (node === undefined || isSame(this.positions[node] as GamePosition, position)) return node;
    }
  }
}
