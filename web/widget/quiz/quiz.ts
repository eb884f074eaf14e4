import { html, nothing, type TemplateResult } from "lit";
import type { Game } from "../../engine/game.js";
import { range } from "../../model/numbers.js";
import {
  askedCells,
  isCorrect,
  seededQuestions,
  type Guess,
  type Question,
} from "../../model/quiz.js";
import { itemsOf } from "../../model/settings.js";
import { settledStep } from "../../model/table-track.js";
import lessonCss from "../shell/lesson.css?inline";
import { segments } from "../shell/segments.js";
import { text as shellText } from "../shell/text.js";
import { letterCell } from "../table/cell.js";
import { cellStrip } from "../table/cell-markup.js";
import { explainPile, TableFrames } from "../table/frame.js";
import { TableStage } from "../table/stage.js";
import { kind as tableKind } from "../table/table.js";
import type { Context, Host, View, ViewKind } from "../view.js";
import type { QuizFrame } from "./frame.js";
import css from "./quiz.css?inline";
import { text } from "./text.js";

/** Enough for every look-up of a seeded question in the classic game. */
const mostCellsShown = 30;

interface Round {
  question: Question;
  frames: TableFrames;
  stage: TableStage;
}

class QuizView implements View {
  #index = 0;
  #score = 0;
  /** Nothing that depends on the answer is drawn until this is set. */
  #guess: Guess | undefined;
  #cellGuesses = new Map<number, boolean>();

  constructor(
    private readonly game: Game,
    private readonly rounds: [Round, ...Round[]],
    private readonly host: Host,
  ) {}

  frame(context: Context): QuizFrame {
    const { question, frames } = this.#round;
    const { kind, n } = question;
    const { classic, rules } = this.game;
    const guess = this.#guess;
    const asked = askedCells(question);
    const given =
      kind === "cells" && guess === undefined
        ? range(Math.max(0, n - (n % 10) - mostCellsShown + 10), n)
        : [];
    return {
      view: "quiz",
      title: text.prompts[kind](n, context.players[0]),
      narration:
        guess === undefined
          ? classic
            ? text.classicRules
            : shellText.rules(rules.moves, rules.misere)
          : this.#explanation(guess, context),
      choices: this.#choices(context).map(({ name }) => name),
      cells: given.map((pile) =>
        letterCell(pile, asked.includes(pile) ? undefined : this.game.wins(pile)),
      ),
      table: guess === undefined ? undefined : frames.at({ ...context, step: settledStep(n) }),
    };
  }

  render(context: Context): TemplateResult {
    const frame = this.frame(context);
    const { question, stage } = this.#round;
    const answered = this.#guess !== undefined;
    const choice = ({ name, guess }: { name: string; guess: Guess }): TemplateResult =>
      html`<button
        aria-pressed=${answered ? guess === this.#guess : nothing}
        aria-disabled=${answered}
        @click=${() => this.#answer(guess)}
      >
        ${name}
      </button>`;
    return html`<div class="stack">
      <div>
        ${this.rounds.length > 1 ? html`<p class="note">${text.progress(this.#index + 1, this.rounds.length, this.#score)}</p>` : nothing}
        <h2 tabindex="-1">${frame.title}</h2>
        ${answered ? nothing : html`<p class="note">${frame.narration}</p>`}
      </div>
      ${question.kind === "cells" ? (answered ? nothing : this.#cellsForm(frame)) : html`<div class="segments choices">${this.#choices(context).map(choice)}</div>`}
      ${
        frame.table
          ? html`<p part="narration" class="panel feedback" tabindex="-1">${frame.narration}</p>
              <div>${stage.render(frame.table, 0, context.width)}</div>
              ${this.#onwards(context)}`
          : nothing
      }
    </div>`;
  }

  updated(root: ShadowRoot): void {
    this.#round.stage.updated(root);
  }

  get #round(): Round {
    return this.rounds[this.#index] ?? this.rounds[0];
  }

  #choices({ players }: Context): { name: string; guess: Guess }[] {
    const { kind, n } = this.#round.question;
    if (kind === "winner") return players.map((name, player) => ({ name, guess: player === 0 }));
    return kind === "take"
      ? this.game.moves(n).map(({ take }) => ({ name: text.take(take), guess: take }))
      : [];
  }

  #cellsForm({ cells }: QuizFrame): TemplateResult {
    const asked = askedCells(this.#round.question);
    const ready = asked.every((pile) => this.#cellGuesses.has(pile));
    const row = (pile: number): TemplateResult => {
      const guess = this.#cellGuesses.get(pile);
      const choose = (value: "win" | "loss"): void => {
        this.#cellGuesses.set(pile, value === "win");
        this.host.redraw();
      };
      return html`<div class="bar cell-guess">
        <span>${text.pile(pile)}</span
        >${segments(text.pile(pile), text.values, guess === undefined ? undefined : guess ? "win" : "loss", choose)}
      </div>`;
    };
    const check = (): void => {
      if (ready) this.#answer(asked.map((pile) => this.#cellGuesses.get(pile) === true));
    };
    return html`${cellStrip(cells, text.known)}
      <div>${asked.map(row)}</div>
      <div>
        <button class="primary" aria-disabled=${!ready} @click=${check}>${text.check}</button>
      </div>`;
  }

  #explanation(guess: Guess, { players }: Context): string {
    const { question, frames } = this.#round;
    const { analysis } = frames.answer;
    const correct = isCorrect(this.game, question, guess);
    const why = (pile: number): string => explainPile(pile, this.game.trace(pile));
    const reasons =
      typeof guess === "number"
        ? [text.leaves(question.n, guess, correct), text.winningTakes(analysis.winningMoves)]
        : typeof guess === "boolean"
          ? [shellText.winner(analysis, players), why(question.n)]
          : askedCells(question).map(why);
    return [text.verdict(correct), ...reasons].join(" ");
  }

  #answer(guess: Guess): void {
    if (this.#guess !== undefined) return;
    const { question } = this.#round;
    const correct = isCorrect(this.game, question, guess);
    this.#guess = guess;
    if (correct) this.#score++;
    this.host.redraw(".feedback");
    this.host.emit("stone-game-answer", { n: question.n, correct, score: this.#score });
  }

  #goTo(index: number): void {
    if (index === 0) this.#score = 0;
    this.#index = index;
    this.#guess = undefined;
    this.#cellGuesses.clear();
    this.host.redraw("h2");
  }

  #onwards({ settings }: Context): TemplateResult {
    if (this.#index + 1 < this.rounds.length) {
      return html`<div>
        <button class="primary" @click=${() => this.#goTo(this.#index + 1)}>${text.next}</button>
      </div>`;
    }
    const another = (): void => this.host.change({ seed: (settings.seed + 1) % 1e15 });
    return html`<div class="bar">
      ${this.rounds.length > 1 ? html`<b>${text.finalScore(this.#score, this.rounds.length)}</b>` : nothing}
      <button @click=${() => this.#goTo(0)}>${text.again}</button>
      ${settings.questions === null ? html`<button class="primary" @click=${another}>${text.another}</button>` : nothing}
    </div>`;
  }
}

export const kind: ViewKind = {
  css: tableKind.css + lessonCss + css,
  parts: () => [],
  async open({ game, asked }, host, control) {
    const questions =
      asked.questions === null
        ? seededQuestions(game, asked.seed)
        : itemsOf(asked.questions).map((pile): Question => ({ kind: "winner", n: Number(pile) }));
    const rounds = await Promise.all(
      questions.map(async (question): Promise<Round> => {
        const { n } = question;
        const explanation = await game.run(n, { signal: control.signal }, "explain", n);
        const frames = await TableFrames.open(
          { ...explanation, game, asked: { ...asked, n } },
          control,
        );
        return { question, frames, stage: new TableStage(frames, host) };
      }),
    );
    // Both sources of questions give at least one.
    return new QuizView(game, rounds as [Round, ...Round[]], host);
  },
};
