import type { Turn } from "../engine/lessons.js";

export type Player = 0 | 1;

/** A game in progress. A turn gives a new match, and undo and redo only move a cursor. */
export class Match {
  constructor(
    readonly start: readonly number[],
    private readonly history: readonly Turn[] = [],
    private readonly cursor = history.length,
  ) {}

  get turns(): readonly Turn[] {
    return this.history.slice(0, this.cursor);
  }

  get position(): number[] {
    const piles = [...this.start];
    for (const { pile, take } of this.turns) piles[pile] = (piles[pile] ?? 0) - take;
    return piles;
  }

  get mover(): Player {
    return this.cursor % 2 ? 1 : 0;
  }

  play(...turns: Turn[]): Match {
    return new Match(this.start, [...this.turns, ...turns]);
  }

  /** The same match after `count` of its turns. */
  after(count: number): Match {
    return new Match(this.start, this.history, count);
  }

  /** Back to the last turn that a person had, past the computer's reply. */
  undo(computer: Player | undefined): Match | undefined {
    const count = this.cursor - ((this.cursor - 1) % 2 === computer ? 2 : 1);
    return count < 0 ? undefined : this.after(count);
  }

  redo(computer: Player | undefined): Match | undefined {
    if (this.cursor === this.history.length) return undefined;
    return this.after(
      Math.min(this.history.length, this.cursor + ((this.cursor + 1) % 2 === computer ? 2 : 1)),
    );
  }
}
