// The play view's state: the match on the board, and once it is over, its review.
import type { Blunder, Player, Referee, Turn } from "../engine/referee.js";
import type { Move } from "../engine/subtraction-game.js";
import { Match } from "./match.js";

const slipChances = { perfect: 0, fallible: 0.4 };
const longestRefutation = 24;

/** These last from one pile to the next. */
export interface PlayOptions {
  side: "first" | "second" | "both";
  opponent: keyof typeof slipChances;
  hints: boolean;
}

export interface Review {
  blunders: Blunder[];
  /** The match up to the deciding blunder, and then best play by both. */
  refutation?: { match: Match; from: number };
}

/** A match's last blunder decided it. */
function reviewOf(match: Match): Review | undefined {
  if (match.standing.winner === undefined) return undefined;
  const blunders = match.referee.review(match.turns);
  const last = blunders.at(-1);
  if (!last) return { blunders };
  const from = last.turn + 1;
  const slipped = match.after(from);
  const line = match.referee.bestLine(slipped.turns, longestRefutation);
  return { blunders, refutation: { match: slipped.play(...line), from } };
}

export class Sitting {
  match: Match;
  review: Review | undefined;
  /** The refutation, as far as it has been played out. */
  replay: Match | undefined;
  /** The index of the pile to take from. */
  chosenPile = 0;
  /** The takes that the largest pile allows at the start. No later turn has more. */
  readonly openingTakes: number[];

  constructor(
    private readonly referee: Referee,
    readonly options: PlayOptions,
  ) {
    this.match = new Match(referee);
    this.show(this.match);
    const { position } = this.match.standing;
    const largest = position.indexOf(Math.max(...position));
    this.openingTakes = referee.movesOn([], largest).map(({ take }) => take);
  }

  get computer(): Player | undefined {
    return ({ first: 1, second: 0, both: undefined } as const)[this.options.side];
  }

  get computersTurn(): boolean {
    return !this.review && this.match.standing.mover === this.computer;
  }

  /** Whether the refutation has begun, and has turns left. */
  get replaying(): boolean {
    return this.replay?.redo(undefined) !== undefined;
  }

  get moves(): Move[] {
    return this.referee.movesOn(this.match.turns, this.chosenPile);
  }

  show(match: Match): void {
    this.match = match;
    this.review = reviewOf(match);
    this.replay = undefined;
    // The first pile that will do, since the best one would be a hint.
    const open = match.standing.position.findIndex((_, index) => this.canTakeFrom(index));
    if (!this.canTakeFrom(this.chosenPile)) this.choose(Math.max(0, open));
  }

  canTakeFrom(pile: number): boolean {
    return this.referee.movesOn(this.match.turns, pile).length > 0;
  }

  choose(pile: number): void {
    if (this.canTakeFrom(pile)) this.chosenPile = pile;
  }

  computersChoice(roll: number): Turn | undefined {
    return this.referee.chooseTurn(this.match.turns, slipChances[this.options.opponent], roll);
  }
}
