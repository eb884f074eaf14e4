// Judges one match. A match is its start and its turns, and C++ works out all the rest.
import type { Blunder, Move, Standing as NativeStanding, Turn } from "@wasm/core.js";
import type { Solver } from "./solvers.js";
import type { SubtractionGame } from "./subtraction-game.js";
import type { Control } from "./types.js";

export type { Blunder, Turn };

/** 0 moves first. */
export type Player = 0 | 1;

/** cpp/teach/match.hpp says what each field means. */
export interface Standing extends Omit<
  NativeStanding,
  "position" | "mover" | "winner" | "nimValues"
> {
  position: number[];
  mover: Player;
  winner: Player | undefined;
  nimValues: number[];
}

/** Each method takes the turns so far, which must be legal. */
export class Referee {
  private constructor(
    private readonly game: SubtractionGame,
    private readonly start: Uint32Array,
  ) {}

  /** Solves the piles in slices, so that every question about the match is answered at once. */
  static async open(
    game: SubtractionGame,
    start: readonly number[],
    control: Control,
  ): Promise<Referee> {
    await game.run(0, control, "prepareMatch", start);
    return new Referee(game, Uint32Array.from(start));
  }

  standing(turns: readonly Turn[]): Standing {
    const now = this.#solver.standing(this.start, [...turns]);
    return {
      ...now,
      position: [...now.position],
      mover: now.mover as Player,
      winner: now.winner as Player | undefined,
      nimValues: [...now.nimValues],
    };
  }

  movesOn(turns: readonly Turn[], index: number): Move[] {
    return this.#solver.movesOn(this.#after(turns), index);
  }

  /** The best turn, or with probability `slipChance` any legal one. `roll` is in [0, 1). */
  chooseTurn(turns: readonly Turn[], slipChance: number, roll: number): Turn | undefined {
    return this.#solver.chooseTurn(this.#after(turns), slipChance, roll);
  }

  /** Best play by both sides from here, for `most` turns at most. */
  bestLine(turns: readonly Turn[], most: number): Turn[] {
    return this.#solver.bestLine(this.#after(turns), most);
  }

  /** Every turn that gave a won position away. */
  review(turns: readonly Turn[]): Blunder[] {
    return this.#solver.review(this.start, [...turns]);
  }

  #after(turns: readonly Turn[]): Uint32Array {
    return this.#solver.standing(this.start, [...turns]).position;
  }

  /** A game that was not pinned may have to be solved again first. */
  get #solver(): Solver {
    const { solver } = this.game;
    while (solver.prepareMatch(this.start) < 1);
    return solver;
  }
}
