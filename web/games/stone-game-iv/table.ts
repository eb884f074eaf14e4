// Stone Game IV's table. It may have a million cells, so each is fetched from the solver when it is
// drawn.
import { limits } from "../../engine/limits.js";
import { SubtractionGame, type PileTrace } from "../../engine/subtraction-game.js";
import type { Analysis } from "../../engine/types.js";
import { letterCell, pileCell, takeLookUp, type LookUp, type PileCell } from "../../model/cell.js";
import type { Language, Listing } from "../../model/listing.js";
import type { Players } from "../../model/setting-types.js";
import type { Choice } from "../../model/settings.js";
import type { SolveRequest, Verdict } from "../../model/solve-request.js";
import type { Stage } from "../../model/stage.js";
import { fillingTrack } from "../../model/table-track.js";
import type { Track } from "../../model/timeline.js";
import { prefixed, type WidgetError } from "../../model/widget-error.js";
import { text as settingsText } from "../../text/shared/settings.en.js";
import { text } from "../../text/shared/table.en.js";
import type { Description, GameTable, Moment, TableWords } from "../game.js";
import { describeAnswer, describeCells, describeStep } from "./narration.js";
import { pileStage } from "./stage.js";
import { verdictOn, type Answer } from "./verdict.js";

const isSettled = (pile: number, { cell, attempt }: Moment): boolean =>
  pile < cell || (pile === cell && attempt === undefined);

export class PileTable implements GameTable {
  readonly analysis: Analysis;
  readonly last: number;
  readonly track: Track | undefined;
  /** Why the cells do not carry the labels that were asked for. */
  error: WidgetError | undefined;
  #nimValues: Uint32Array | undefined;
  /** The game that the cells are compared with. */
  #classic: SubtractionGame | undefined;

  protected constructor(
    readonly answer: Answer,
    readonly listing: Listing | undefined,
    private readonly labels: Choice<"labels">,
  ) {
    const { n } = (this.analysis = answer.analysis);
    this.last = n;
    const takesOf = (pile: number): Uint32Array => answer.game.trace(pile).takes;
    if (n <= limits.gameLengthPile)
      this.track = fillingTrack(takesOf, n, "pile", (example) =>
        settingsText.accepts.pileOrTry({ n, example }),
      );
  }

  static async open(answer: Answer, listing: Listing, request: SolveRequest): Promise<PileTable> {
    const table = new PileTable(answer, listing, request.settings.labels);
    await table.prepare(request);
    return table;
  }

  /** Solves what the labels and the comparison need. */
  protected async prepare({ settings, control }: SolveRequest): Promise<void> {
    const { last: n, track } = this;
    const { game } = this.answer;
    if (track && settings.labels === "nim") {
      try {
        game.check("nimValues", n);
      } catch (error) {
        this.error = prefixed(() => settingsText.noNimLabels, error);
      }
      if (!this.error) this.#nimValues = await game.run(n, control, "nimValues", n);
    }
    if (track && settings.compare && !game.classic)
      this.#classic = await SubtractionGame.open("squares", false);
  }

  get provisional(): string {
    return this.#key.loss;
  }

  verdict(players: Players): Verdict {
    return verdictOn(this.answer, players);
  }

  trace(pile: number): PileTrace {
    return pile === this.last ? this.answer.trace : this.answer.game.trace(pile);
  }

  cell(pile: number, moment: Moment): PileCell {
    if (pile > moment.cell) return pileCell(pile, "unknown", "");
    if (!isSettled(pile, moment)) return pileCell(pile, "provisional", this.provisional);
    return this.#known(
      pile,
      pile === this.last ? this.analysis.firstPlayerWins : this.answer.game.wins(pile),
    );
  }

  tries(pile: number, moment: Moment): LookUp[] {
    if (pile < 0 || pile > moment.cell) return [];
    const { takes, leavesWin } = this.trace(pile);
    const count = isSettled(pile, moment) ? takes.length : (moment.attempt ?? 0) + 1;
    return Array.from(takes.subarray(0, count), (take, index) =>
      takeLookUp(take, this.#known(pile - take, leavesWin[index] === 1)),
    );
  }

  /** Every move, tried or not. A move to a pile that is not settled yet has no value. */
  moves(pile: number, moment: Moment): LookUp[] {
    return this.answer.game.moves(pile).map(({ take, wins }) => {
      const left = pile - take;
      return takeLookUp(
        take,
        isSettled(left, moment) ? this.#known(left, !wins) : letterCell(left, undefined),
      );
    });
  }

  /** A try or a flip needs one arc. A loss shows the arcs of all its moves. */
  arcs(moment: Moment, tapped?: number): LookUp[] {
    if (tapped !== undefined) return this.moves(tapped, moment);
    if (moment.atRest) return this.#bestMove();
    const lost = moment.cell >= 0 && this.cell(moment.cell, moment).state === "loss";
    return this.tries(moment.cell, moment).slice(lost ? 0 : -1);
  }

  stage(pile: number, moment: Moment, players: Players): Stage {
    const isAsked = pile === this.last;
    const mover = pile > moment.cell ? letterCell(pile, undefined) : this.cell(pile, moment);
    const tried = !(isAsked && moment.atRest);
    const shown = tried ? this.tries(pile, moment) : this.#bestMove();
    return pileStage(mover, shown.at(-1)?.cell, this.provisional, {
      players: isAsked ? players : undefined,
      tried,
    });
  }

  describe(moment: Moment, players: Players, language: Language): Description {
    if (moment.atRest) return describeAnswer(this.answer, players, language);
    if (moment.cell < 0)
      return { narration: text.start, line: "init", variables: [`n = ${String(this.last)}`] };
    const opponent = moment.cell === this.last ? players[1] : undefined;
    return describeStep(
      moment,
      this.trace(moment.cell),
      this.answer.game.classic,
      language,
      opponent,
    );
  }

  words(): TableWords {
    const { win, loss } = this.#key;
    return {
      name: text.table,
      key: { win, loss },
      summary: describeCells,
      note: this.#classic ? text.differs : "",
      explain: text.explain({ n: this.last }),
      long: this.last >= 1000,
      movesFrom: (pile) => {
        const { length: count } = this.answer.game.moves(pile);
        return count > 0 ? text.movesFrom({ pile, count }) : text.noMovesFrom({ pile });
      },
      notFilled: (pile) => text.notFilled({ pile }),
    };
  }

  /** The labels of a winning and of a losing cell. */
  get #key(): { win: string; loss: string } {
    if (this.#nimValues) return text.nimKey;
    return this.labels === "booleans" ? text.booleans : text.letters;
  }

  /** Empty if there is no move. */
  #bestMove(): LookUp[] {
    const { bestMove: take, firstPlayerWins } = this.analysis;
    return take ? [takeLookUp(take, this.#known(this.last - take, !firstPlayerWins))] : [];
  }

  #known(pile: number, wins: boolean): PileCell {
    const state = wins ? "win" : "loss";
    const label = String(this.#nimValues?.[pile] ?? this.#key[state]);
    return { ...pileCell(pile, state, label), marked: this.#classic?.wins(pile) === !wins };
  }
}
