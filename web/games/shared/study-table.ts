// A similar problem's table. Its cells are numbered in the order in which they are settled, so its
// steps are those of our own table: "start", then each cell's tries ("7:1") and its settling ("7").
import type { Attempt, Entry, State, Study } from "../../engine/study.js";
import { text } from "./text.js";
import { fillingTrack } from "../../model/table-track.js";
import type { Track } from "../../model/timeline.js";

export class StudyTable {
  readonly count: number;
  /** Whether it holds only the last state, and those that it looks up. */
  readonly capped: boolean;
  readonly track: Track;
  /** The value that is furthest from 0, which needs the widest cell. */
  readonly extreme: number = 0;
  readonly #entries: Float64Array;
  /** Each cell's number, by its state's first and second. */
  readonly #cells = new Map<number, number[]>();

  constructor(private readonly study: Study) {
    const { entries, capped } = study.table();
    [this.#entries, this.capped, this.count] = [entries, capped, entries.length / 3];
    for (let cell = 0; cell < this.count; cell++) {
      const first = entries[3 * cell] ?? 0;
      const cells = this.#cells.get(first) ?? [];
      if (cells.length === 0) this.#cells.set(first, cells);
      cells[entries[3 * cell + 1] ?? 0] = cell;
      this.extreme = Math.max(this.extreme, Math.abs(entries[3 * cell + 2] ?? 0));
    }
    const last = this.count - 1;
    const movesOf = (cell: number): number[] => this.attempts(cell).map(({ move }) => move);
    this.track = fillingTrack(movesOf, last, "cell", () => text.steps({ last }));
  }

  entry(cell: number): Entry {
    const [first = 0, second = 0, value = 0] = this.#entries.subarray(3 * cell, 3 * cell + 3);
    return { state: { first, second }, value };
  }

  /** Undefined for a state that has no cell, such as a game that is over. */
  cellOf({ first, second }: State): number | undefined {
    return this.#cells.get(first)?.[second];
  }

  /** Whether a cell's own search is left out of a capped table. */
  isSkipped(cell: number): boolean {
    return this.capped && cell < this.count - 1;
  }

  attempts(cell: number): Attempt[] {
    return this.isSkipped(cell) ? [] : this.study.trace(this.entry(cell).state);
  }
}
