// Numbers positions in the order in which they are first seen. It is asked once for every move, and
// a string key costs more than most rules do. So positions of small numbers index an array instead.
import { isPosition, mostPositions } from "./read-rule.js";
import { quote, RuleError } from "./rule-error.js";
import type { AnyGamePosition } from "./rule.js";

const slotBits = 18;

export class PositionIndex {
  readonly positions: AnyGamePosition[] = [];
  readonly #slots = new Int32Array(1 << slotBits).fill(-1);
  readonly #others = new Map<string, number>();
  readonly #length: number = 0;
  readonly #bitsEach: number = 0;

  /** It takes positions of the same kind as `like`, and is fastest for those of its length. */
  constructor(private readonly like: AnyGamePosition) {
    this.#length = typeof like === "string" ? -1 : like.length;
    this.#bitsEach = Math.floor(slotBits / (like.length || 1));
  }

  /** The position's number, which is the next one if the position is new. -1 if it is no position. */
  add(value: unknown): number {
    const slot = this.#slotOf(value);
    const known = slot < 0 ? -1 : (this.#slots[slot] as number);
    return known < 0 ? this.#addSlowly(value, slot) : known;
  }

  #addSlowly(value: unknown, slot: number): number {
    if (!isPosition(value, this.like)) return -1;
    const key = slot < 0 ? String(value) : undefined;
    const known = key === undefined ? undefined : this.#others.get(key);
    if (known !== undefined) return known;
    const node = this.positions.push(value.slice()) - 1;
    if (node >= mostPositions)
      throw new RuleError({ kind: "positions", limit: mostPositions, position: quote(value) });
    if (key === undefined) this.#slots[slot] = node;
    else this.#others.set(key, node);
    return node;
  }

  /** -1 if it has none. */
  #slotOf(value: unknown): number {
    if (!Array.isArray(value) || value.length !== this.#length) return -1;
    const bits = this.#bitsEach;
    const mask = (1 << bits) - 1;
    let slot = 0;
    for (let at = 0; at < value.length; at++) {
      const number: unknown = value[at];
      if (typeof number !== "number" || (number & mask) !== number) return -1;
      slot = (slot << bits) | number;
    }
    return slot;
  }
}
