// One input of a game of cpp/related, solved. cpp/related/solved_game.hpp says what each field and
// method means.
import type {
  Attempt,
  Entry,
  MatchPosition as NativePosition,
  Solution,
  SolvedGame as NativeGame,
  TableShape,
} from "@wasm/games.js";
import type { Engine } from "./engine.js";
import { untilDone } from "./slices.js";
import type { Control, Player } from "./types.js";

export type { Attempt, Entry, Solution, TableShape };

export interface MatchPosition extends NativePosition {
  mover: Player;
  scores: [number, number];
  winner: Player | undefined;
  judgedWinner: Player;
}

type Table = TableShape & Pick<NativeGame, "entry" | "cellAt" | "attempts">;

/** In a "winLoss" game, the value between a loss and a win. Only a user's game has draws. */
export const drawValue = 0.5;

export const scorings = ["winLoss", "lead", "points", "cost"] as const;
export type Scoring = (typeof scorings)[number];

/** Frees the C++ object of a game that is garbage-collected without being closed. */
const dropped = new FinalizationRegistry<() => void>((free) => free());

const freeing = (engine: Engine<unknown>, native: NativeGame) => (): void => {
  if (!engine.crashed) native.delete();
};

export class SolvedGame {
  readonly #native: NativeGame;

  constructor(
    private readonly engine: Engine<unknown>,
    native: NativeGame,
    readonly scoring: Scoring,
    /** A name for each of a position's numbers. */
    readonly axes: string[],
  ) {
    this.#native = native;
    dropped.register(this, freeing(engine, native), this);
  }

  /** Solves the start, which the other methods require. A failure closes the game. */
  async solved(control: Control): Promise<this> {
    try {
      await this.#advance([], control);
      return this;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get start(): MatchPosition {
    return this.#native.after([]) as MatchPosition;
  }

  solution(): Solution {
    return this.#native.solution();
  }

  /** The position after `played`, which may need a further search. */
  async after(played: readonly number[], control: Control): Promise<MatchPosition> {
    await this.#advance(played, control);
    return this.#native.after(played) as MatchPosition;
  }

  makeTable(): Table {
    const native = this.#native;
    const shape = native.makeTable();
    // One frame asks several times for the same cell, which may have thousands of moves.
    let last: { cell: number; attempts: Attempt[] } | undefined;
    return {
      ...shape,
      entry: (cell) => native.entry(cell),
      cellAt: (position) => native.cellAt(position),
      attempts: (cell) =>
        (last = last?.cell === cell ? last : { cell, attempts: native.attempts(cell) }).attempts,
    };
  }

  close(): void {
    if (dropped.unregister(this)) freeing(this.engine, this.#native)();
  }

  async #advance(played: readonly number[], control: Control): Promise<void> {
    await this.engine.run(
      untilDone(() => Number(this.#native.advance(played))),
      control,
    );
    control.signal?.throwIfAborted();
  }
}
