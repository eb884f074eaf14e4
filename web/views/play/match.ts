// A match in any game: its turns, who plays which side, undo and redo, and its review.
import type { Player } from "../../engine/types.js";
import type { GameMatch, Move, Position } from "../../games/game.js";
import { range } from "../../model/numbers.js";
import { turnFrom, type Turn } from "../shared/board/turn.js";

const slipChances = { perfect: 0, fallible: 0.4 };

/** Each match has its own. */
export interface PlayOptions {
  side: "first" | "second" | "both";
  opponent: keyof typeof slipChances;
  hints: boolean;
}

export class Match {
  /** The best line from the reviewed mistake, as far as it has been played out. */
  refutation: Turn[] | undefined;

  #played = 0;
  #chosenPile = 0;

  constructor(
    readonly game: GameMatch,
    readonly options: PlayOptions,
    /** The turns that were played, and after them those that were undone. */
    public history: Turn[] = [],
  ) {}

  get turns(): Turn[] {
    return this.history.slice(0, this.#played);
  }

  get position(): Position {
    return this.turns.at(-1)?.after ?? this.game.start;
  }

  get computer(): Player | undefined {
    return this.game.solo
      ? undefined
      : ({ first: 1, second: 0, both: undefined } as const)[this.options.side];
  }

  get computersTurn(): boolean {
    return this.#isComputers(this.position);
  }

  /**
   * The pile to take from. If the reader's choice has no move, it is the first pile that has one:
   * picking the best pile would be a hint.
   */
  get pile(): number {
    const piles = [this.#chosenPile, ...range(0, this.position.pileCount - 1)];
    return piles.find((pile) => this.canTakeFrom(pile)) ?? 0;
  }

  canTakeFrom(pile: number): boolean {
    return this.position.moves(pile).length > 0;
  }

  choose(pile: number): void {
    if (this.canTakeFrom(pile)) this.#chosenPile = pile;
  }

  /** The best move, or by chance any legal one. `roll` is in [0, 1). */
  computersMove(roll: number): Move | undefined {
    const { position } = this;
    const chance = slipChances[this.options.opponent];
    if (roll >= chance) return position.reply;
    const moves = range(0, position.pileCount - 1).flatMap((pile) => position.moves(pile));
    // Here `roll` is below `chance`, so `roll / chance` is again uniform in [0, 1).
    return moves[Math.floor((roll / chance) * moves.length)];
  }

  async play(move: Move, signal: AbortSignal): Promise<void> {
    this.history = [...this.turns, await turnFrom(this.position, move, signal)];
    this.goTo(this.history.length);
  }

  /** How many turns are left after going back to a person's last turn, if there is one. */
  get undone(): number | undefined {
    const count = this.turns.findLastIndex(({ before }) => !this.#isComputers(before));
    return count < 0 ? undefined : count;
  }

  /** The same for going forwards again, past the computer's reply. */
  get redone(): number | undefined {
    const { length } = this.history;
    return range(this.#played + 1, length).find(
      (count) => count === length || !this.#isComputers((this.history[count] as Turn).before),
    );
  }

  goTo(count: number): void {
    this.#played = count;
    this.refutation = undefined;
  }

  restart(): void {
    this.history = [];
    this.goTo(0);
  }

  /** The indices of the turns that were worse than the best. The loser's first one comes first. */
  get mistakes(): number[] {
    const { turns, position } = this;
    const all = turns.flatMap(({ before, move }, index) =>
      before.reply?.best && !move.best ? index : [],
    );
    const losers = all.find((index) => turns[index]?.before.mover !== position.result?.winner);
    return [...new Set([losers ?? [], all].flat())];
  }

  #isComputers({ mover, result }: Position): boolean {
    return !result && mover === this.computer;
  }
}
