// What the table holds at any step. Nothing is stored: each cell and try is asked of the solver.
import { limits } from "../../engine/limits.js";
import { SubtractionGame, type PileTrace } from "../../engine/subtraction-game.js";
import type { Act } from "../../model/act.js";
import { letterCell, type Cell, type LookUp } from "../../model/cell.js";
import type { Players } from "../../model/setting-types.js";
import type { Choice } from "../../model/settings.js";
import type { Answer, SolveRequest } from "../../model/solve-request.js";
import { pileOf, tableTrack, tryOf } from "../../model/table-track.js";
import type { Track } from "../../model/timeline.js";
import { prefixed, type WidgetError } from "../../model/widget-error.js";
import { text as refusals } from "../../text/en/settings.js";
import { text } from "../../text/en/table.js";
import { sentences } from "../../text/format.js";

/** Why a pile is won or lost, and then, if that needs saying, which it is. */
export function reasoning(pile: number, { takes, wins }: PileTrace): [string, string] {
  const take = takes.at(-1);
  if (take === undefined) return [(wins ? text.noMoveWins : text.noMoveLoses)({ count: pile }), ""];
  return wins
    ? [text.flip({ pile, take, left: pile - take }), text.upshot.win({ pile })]
    : [text.loss({ pile, count: takes.length }), text.upshot.loss({ pile })];
}

export function explainPile(pile: number, trace: PileTrace): string {
  return sentences(...reasoning(pile, trace));
}

/** The pile being solved, or -1 before the first, and the index of its try while one is under way. */
export interface Moment {
  pile: number;
  attempt?: number | undefined;
  /** Set at rest: the verdict's take, which is shown in place of the one that the loop ends on. */
  bestTake?: number | undefined;
}

const isSettled = (pile: number, moment: Moment): boolean =>
  pile < moment.pile || (pile === moment.pile && moment.attempt === undefined);

export class Table {
  readonly n: number;
  /** None when the table is too long to draw. Only its last pile is shown then. */
  readonly track: Track | undefined;
  /** Why the cells do not carry the labels that were asked for. */
  error: WidgetError | undefined;
  #nimValues: Uint32Array | undefined;
  #classic: SubtractionGame | undefined;

  protected constructor(
    readonly answer: Answer,
    private readonly labels: Choice<"labels">,
  ) {
    this.n = answer.analysis.n;
    this.track = this.n <= limits.gameLengthPile ? tableTrack(answer.game, this.n) : undefined;
  }

  static async open(answer: Answer, request: SolveRequest): Promise<Table> {
    const table = new Table(answer, request.settings.labels);
    await table.prepare(request);
    return table;
  }

  /** Solves what the labels and the comparison need. */
  protected async prepare({ settings, control }: SolveRequest): Promise<void> {
    const { n, track } = this;
    const { game } = this.answer;
    if (track && settings.labels === "nim") {
      try {
        game.check("nimValues", n);
      } catch (error) {
        this.error = prefixed(() => refusals.noNimLabels, error);
      }
      if (!this.error) this.#nimValues = await game.run(n, control, "nimValues", n);
    }
    if (track && settings.compare && !game.classic) {
      this.#classic = await SubtractionGame.open("squares", false);
    }
  }

  get compares(): boolean {
    return this.#classic !== undefined;
  }

  /** The labels of a winning and of a losing cell. */
  get key(): { win: string; loss: string } {
    return this.#nimValues
      ? text.nimKey
      : this.labels === "booleans"
        ? text.booleans
        : text.letters;
  }

  trace(pile: number): PileTrace {
    return pile === this.n ? this.answer.trace : this.answer.game.trace(pile);
  }

  momentAt(step: number, atRest = false): Moment {
    if (atRest || !this.track)
      return { pile: this.n, bestTake: this.answer.analysis.bestMove ?? undefined };
    return { pile: pileOf(step), attempt: tryOf(step) };
  }

  cell(pile: number, moment: Moment): Cell {
    if (pile > moment.pile) return { pile, state: "unknown", label: "" };
    if (!isSettled(pile, moment)) return { pile, state: "provisional", label: this.key.loss };
    const { game, analysis } = this.answer;
    return this.#known(pile, pile === this.n ? analysis.firstPlayerWins : game.wins(pile));
  }

  /** The tries that have been made from `pile` so far. */
  lookUps(pile: number, moment: Moment): LookUp[] {
    if (pile < 0 || pile > moment.pile) return [];
    const { takes, leavesWin } = this.trace(pile);
    const count = isSettled(pile, moment) ? takes.length : (moment.attempt ?? 0) + 1;
    return Array.from(takes.subarray(0, count), (take, index) => ({
      take,
      cell: this.#known(pile - take, leavesWin[index] === 1),
    }));
  }

  /** One arc tells a try or a flip. A loss needs them all. */
  arcs(moment: Moment): LookUp[] {
    if (moment.bestTake) return [this.#bestLookUp(moment.bestTake)];
    const lost = moment.pile >= 0 && this.cell(moment.pile, moment).state === "loss";
    return this.lookUps(moment.pile, moment).slice(lost ? 0 : -1);
  }

  /** What the stage shows of `pile`: its last try so far, or nothing if it is not reached yet. */
  act(moment: Moment, names: Players, pile = moment.pile < 0 ? this.n : moment.pile): Act {
    const common = { provisional: this.key.loss, players: pile === this.n ? names : undefined };
    if (pile > moment.pile) return { ...common, beat: "start", mover: letterCell(pile, undefined) };
    const mover = this.cell(pile, moment);
    const last =
      moment.bestTake && pile === this.n
        ? this.#bestLookUp(moment.bestTake)
        : this.lookUps(pile, moment).at(-1);
    if (!last) return { ...common, beat: "stuck", mover };
    const beat = mover.state === "win" ? "flip" : mover.state === "loss" ? "stands" : "try";
    return { ...common, beat, mover, take: last.take, opponent: last.cell };
  }

  /** Every move from `pile`, tried or not. One to a pile that is not settled yet has no value. */
  moves(pile: number, moment: Moment): LookUp[] {
    return this.answer.game.moves(pile).map(({ take, wins }) => ({
      take,
      cell: isSettled(pile - take, moment)
        ? this.#known(pile - take, !wins)
        : letterCell(pile - take, undefined),
    }));
  }

  #bestLookUp(take: number): LookUp {
    return { take, cell: this.#known(this.n - take, !this.answer.analysis.firstPlayerWins) };
  }

  #known(pile: number, wins: boolean): Cell {
    const state = wins ? "win" : "loss";
    const label = String(this.#nimValues?.[pile] ?? this.key[state]);
    return { pile, state, label, marked: this.#classic?.wins(pile) === !wins };
  }
}
