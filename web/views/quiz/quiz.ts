// The reader's progress through a quiz. The right answers come from the solver.
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { fieldsOf, isIndex } from "../../model/saved-state.js";
import { askedPiles, type QuizQuestion } from "./questions.js";

/** Whether each pile wins, or for a question about takes, whether each take does. */
export type Claims = ReadonlyMap<number, boolean>;

export class Quiz {
  index = 0;
  score = 0;
  /** What the reader has chosen so far. */
  claims: Claims = new Map();
  /** Nothing that depends on the answer is drawn until this is set. */
  answered = false;

  constructor(
    private readonly game: SubtractionGame,
    readonly questions: readonly QuizQuestion[],
  ) {}

  get question(): QuizQuestion {
    return this.questions[this.index] as QuizQuestion;
  }

  get truth(): Claims {
    const { game, question } = this;
    return new Map(
      question.kind === "take"
        ? game.moves(question.n).map(({ take, wins }) => [take, wins])
        : askedPiles(question).map((pile) => [pile, game.wins(pile)]),
    );
  }

  /** The piles or takes that the reader's claims get wrong. */
  get mistakes(): number[] {
    return [...this.truth].filter(([of, wins]) => this.claims.get(of) !== wins).map(([of]) => of);
  }

  get complete(): boolean {
    return this.claims.size === this.truth.size;
  }

  choose(claims: Claims): void {
    if (!this.answered) this.claims = claims;
  }

  /** Marks the claims. Returns whether they are right, unless there is nothing to mark. */
  submit(): boolean | undefined {
    if (this.answered || !this.complete) return undefined;
    const correct = this.mistakes.length === 0;
    this.answered = true;
    if (correct) this.score++;
    return correct;
  }

  /** The progress as saved state, or null before there is any. */
  get saved(): object | null {
    const { index, score, claims, answered } = this;
    if (index === 0 && claims.size === 0) return null;
    return { index, score, claims: Object.fromEntries(claims), answered };
  }

  restore(saved: unknown): this {
    const { index, score, claims, answered } = fieldsOf(saved);
    if (!isIndex(index, this.questions.length)) return this;
    if (!isIndex(score, index + (answered === true ? 2 : 1))) return this;
    this.goTo(index);
    const given = fieldsOf(claims);
    const claimed = [...this.truth.keys()].filter((of) => typeof given[of] === "boolean");
    this.claims = new Map(claimed.map((of) => [of, given[of] === true]));
    this.answered = answered === true && this.complete;
    this.score = Math.min(score, index + Number(this.answered));
    return this;
  }

  goTo(index: number): void {
    if (index === 0) this.score = 0;
    this.index = index;
    this.claims = new Map();
    this.answered = false;
  }
}
