// What the table shows at one step: a pure function of the answer and the settings.
import { Game, type PileTrace } from "../../engine/game.js";
import { quickPile } from "../../engine/limits.js";
import type { Control } from "../../engine/types.js";
import type { Answer } from "../../model/inquiry.js";
import { naming, type Problem } from "../../model/problem.js";
import type { Choice } from "../../model/settings.js";
import { pileOf, tryOf } from "../../model/table-track.js";
import { text as shellText } from "../shell/text.js";
import type { Context } from "../view.js";
import { letterCell, type Cell } from "./cell.js";
import { text } from "./text.js";

export interface LookUp {
  take: number;
  /** The pile that the take leaves. */
  cell: Cell;
}

export interface TableFrame {
  view: "table";
  title: string;
  narration: string;
  n: number;
  /** "last" when the table is too long to draw, and only `pile` is shown. */
  layout: Choice<"layout"> | "last";
  /** The pile being solved, or -1 before the first. */
  pile: number;
  settled: boolean;
  cell(pile: number): Cell;
  /** How many tries have been made from a pile so far. */
  tries(pile: number): number;
  /** Those tries, or the last `most` of them. */
  lookUps(pile: number, most?: number): LookUp[];
  /** The tag of the running line, and the values there. */
  line: string;
  variables: string[];
}

/** The sentence that says why a pile is won or lost. */
export function explainPile(pile: number, { takes, wins }: PileTrace): string {
  const last = takes.at(-1);
  if (last === undefined) return text.noMove(pile, wins);
  return wins ? text.flip(pile, last) : text.loss(pile, takes.length);
}

export class TableFrames {
  /** Why the cells do not carry the labels that were asked for. */
  problem: Problem | undefined;
  #nimValues: Uint32Array | undefined;
  #classic: Game | undefined;

  private constructor(readonly answer: Answer) {}

  static async open(answer: Answer, control: Control): Promise<TableFrames> {
    const frames = new TableFrames(answer);
    const { game, asked } = answer;
    if (asked.labels === "nim") {
      try {
        game.check("nimValues", asked.n);
      } catch (error) {
        frames.problem = naming("labels cannot be “nim” here.", error);
      }
      if (!frames.problem)
        frames.#nimValues = await game.run(asked.n, control, "nimValues", asked.n);
    }
    if (asked.compare && !game.classic && frames.drawn)
      frames.#classic = await Game.open("squares", false);
    return frames;
  }

  get drawn(): boolean {
    return this.answer.asked.n <= quickPile;
  }

  get compares(): boolean {
    return this.#classic !== undefined;
  }

  /** A pile's cell once its value is known. */
  known(pile: number, wins = this.answer.game.wins(pile)): Cell {
    const cell = letterCell(pile, wins);
    if (this.answer.asked.labels === "booleans") cell.label = wins ? "True" : "False";
    if (this.#nimValues) cell.label = String(this.#nimValues[pile]);
    return { ...cell, marked: this.#classic?.wins(pile) === !wins };
  }

  at({ step, settings, players }: Context): TableFrame {
    const { game, analysis } = this.answer;
    const { n } = analysis;
    const [pile, index] = this.drawn ? [pileOf(step), tryOf(step)] : [n, undefined];
    const traceOf = (of: number): PileTrace => (of === n ? this.answer.trace : game.trace(of));
    const isKnown = (of: number): boolean => of < pile || (of === pile && index === undefined);
    const tries = (of: number): number =>
      of > pile || of < 0 ? 0 : isKnown(of) ? traceOf(of).takes.length : (index ?? 0) + 1;
    return {
      view: "table",
      title: shellText.summary(analysis, players),
      n,
      layout: this.drawn ? settings.layout : "last",
      pile,
      settled: index === undefined,
      cell: (of) =>
        isKnown(of)
          ? this.known(of, of === n ? analysis.firstPlayerWins : undefined)
          : letterCell(of, undefined),
      tries,
      lookUps: (of, most = Infinity) => {
        const count = tries(of);
        if (count === 0) return [];
        const { takes, leavesWin } = traceOf(of);
        const first = Math.max(0, count - most);
        return Array.from(takes.subarray(first, count), (take, at) => ({
          take,
          cell: this.known(of - take, leavesWin[first + at] === 1),
        }));
      },
      ...(pile < 0
        ? { narration: text.start, line: "init", variables: [`n = ${String(n)}`] }
        : this.#describe(pile, traceOf(pile), index, settings.code)),
    };
  }

  #describe(
    pile: number,
    trace: PileTrace,
    index: number | undefined,
    language: Choice<"code">,
  ): Pick<TableFrame, "narration" | "line" | "variables"> {
    const { classic } = this.answer.game;
    const truth = (value: boolean): string =>
      language === "python" ? (value ? "True" : "False") : String(value);
    const variables = [`i = ${String(pile)}`];
    // Once settled, a win still stands at its last try.
    const at = index ?? (trace.wins ? trace.takes.length - 1 : -1);
    const take = trace.takes[at];
    const leavesWin = trace.leavesWin[at] === 1;
    if (take === undefined) {
      variables.push(`dp[i] = ${truth(trace.wins)}`);
      return {
        narration: explainPile(pile, trace),
        line: trace.wins ? "misere" : classic && pile === 0 ? "init" : "loop",
        variables,
      };
    }
    variables.push(
      classic ? `j = ${String(at + 1)}` : `take = ${String(take)}`,
      `dp[i - ${classic ? "j*j" : "take"}] = ${truth(leavesWin)}`,
    );
    return index === undefined
      ? { narration: explainPile(pile, trace), line: "flip", variables }
      : { narration: text.tryTake(pile, take, leavesWin), line: "try", variables };
  }
}
