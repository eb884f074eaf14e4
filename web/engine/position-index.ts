// Numbers positions in the order in which they are first seen. It is asked once for every move, and
// a string key costs more than most rules do. So positions of small numbers index an array instead.
import type { GamePosition } from "./rule.js";

const slotBits = 18;

export class PositionIndex {
  readonly positions: GamePosition[] = [];
  readonly #slots = new Int32Array(1 << slotBits).fill(-1);
  readonly #others = new Map<string, number>();
  readonly #length: number;
  readonly #bitsEach: number;

  constructor(start: GamePosition) {
    this.#length = start.length;
    this.#bitsEach = Math.floor(slotBits / start.length);
    this.add(start);
  }

  /** The position's number, which is the next one if the position is new. */
  add(position: GamePosition): number {
    const slot = this.#slotOf(position);
    const key = slot < 0 ? position.join() : "";
    const known = (slot < 0 ? this.#others.get(key) : this.#slots[slot]) ?? -1;
    if (known >= 0) return known;
    const node = this.positions.push(position.slice()) - 1;
    if (slot < 0) this.#others.set(key, node);
    else this.#slots[slot] = node;
    return node;
  }

  /** -1 if it has none. */
  #slotOf(position: GamePosition): number {
    if (position.length !== this.#length) return -1;
    const bits = this.#bitsEach;
    let slot = 0;
    for (const number of position) {
      if (number < 0 || number >= 1 << bits) return -1;
      slot = (slot << bits) | number;
    }
    return slot;
  }
}
