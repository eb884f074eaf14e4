// Keeps the first moves of a game, to hand the best of them back. They are the rule's own objects,
// unless the rule reuses its objects or arrays for other moves. Then they are copies.
import { isSplit, positionsLeftBy } from "./read-rule.js";
import type { AnyGameMove } from "./rule.js";

function copyOf<Move extends AnyGameMove>(move: Move): Move {
  const copies = positionsLeftBy(move).map((position) => position.slice());
  return { ...move, ...(isSplit(move) ? { parts: copies } : { to: copies[0] }) };
}

const contentOf = (move: AnyGameMove): string =>
  JSON.stringify([positionsLeftBy(move), move.label]);

export class FirstMoves<Move extends AnyGameMove> {
  readonly #given: Move[] = [];
  readonly #copies: Move[] = [];

  readonly add = (move: AnyGameMove): void => {
    this.#given.push(move as Move);
    this.#copies.push(copyOf(move as Move));
  };

  /** Call it once the rule has given all the game's moves. `numbers` count from 1. */
  withNumbers(numbers: number[]): Move[] {
    const isReused = this.#given.some(
      (move, at) => contentOf(move) !== contentOf(this.#copies[at] as Move),
    );
    return numbers.map((number) => (isReused ? this.#copies : this.#given)[number - 1] as Move);
  }
}
