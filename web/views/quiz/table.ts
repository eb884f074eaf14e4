// The table that explains one question. It keeps the piles of later questions secret, in its cells
// and in every move to or from them.
import { stoneGameIVOf } from "../../games/stone-game-iv/game.js";
import type { Moment } from "../../games/game.js";
import { PileTable } from "../../games/stone-game-iv/table.js";
import { letterCell, takeLookUp, type LookUp, type PileCell } from "../../model/cell.js";
import type { GameRequest } from "../../games/game.js";
import { askedPiles, type QuizQuestion } from "./questions.js";

export class QuizTable extends PileTable {
  #secrets = new Set<number>();
  #aboutTakes = false;

  static async explaining(
    { kind, n }: QuizQuestion,
    later: QuizQuestion[],
    asked: GameRequest,
  ): Promise<QuizTable> {
    const { control, settings } = asked;
    const game = stoneGameIVOf(asked).solver;
    const explanation = await game.run(n, { signal: control.signal }, "explain", n);
    const table = new QuizTable({ ...explanation, game }, undefined, settings.labels);
    await table.prepare(asked);
    table.#secrets = new Set(later.flatMap(askedPiles));
    table.#aboutTakes = kind === "take";
    return table;
  }

  /**
   * Whether explaining this pile could reveal the value of a later question's pile. It depends on
   * the rules alone.
   */
  leadsToSecret(pile: number): boolean {
    return this.answer.game.moves(pile).some(({ take }) => this.#secrets.has(pile - take));
  }

  override cell(pile: number, moment: Moment): PileCell {
    return this.#secrets.has(pile) ? letterCell(pile, undefined) : super.cell(pile, moment);
  }

  override tries(pile: number, moment: Moment): LookUp[] {
    if (this.#secrets.has(pile)) return [];
    return this.#showsEveryMove(pile) ? this.moves(pile, moment) : super.tries(pile, moment);
  }

  override arcs(moment: Moment, tapped?: number): LookUp[] {
    if (tapped !== undefined) return this.moves(tapped, moment);
    if (this.leadsToSecret(moment.cell)) return [];
    return this.#showsEveryMove(moment.cell) ? this.moves(moment.cell, moment) : super.arcs(moment);
  }

  override moves(pile: number, moment: Moment): LookUp[] {
    return super.moves(pile, moment).map((move) => {
      const left = move.cell.index;
      const secret = this.#secrets.has(pile) || this.#secrets.has(left);
      return secret ? takeLookUp(pile - left, letterCell(left, undefined)) : move;
    });
  }

  /**
   * The normal tries stop at the first loss, which could reveal a hidden value or leave out a
   * winning take.
   */
  #showsEveryMove(pile: number): boolean {
    return this.leadsToSecret(pile) || (this.#aboutTakes && pile === this.last);
  }
}
