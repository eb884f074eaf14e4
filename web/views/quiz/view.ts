import { html, nothing, type TemplateResult } from "lit-html";
import { draw } from "../../drawing/draw.js";
import { cellStrip } from "../../drawing/strip.js";
import { stoneGameIVOf } from "../../games/stone-game-iv/game.js";
import { pilesOf, type Players } from "../../model/setting-types.js";
import { ownQuestions, seededQuestions } from "./questions.js";
import { Quiz } from "./quiz.js";
import { QuizTable } from "./table.js";

import { text } from "./quiz.en.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import { LiveTable } from "../shared/live-table.js";
import panelsCss from "../shared/panels.css?inline";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import type { Choice } from "./choices.js";
import { explanation } from "./explanation.js";
import { choiceForm } from "./form.js";
import { contextFor, quizFrame, type QuizFrame } from "./frame.js";
import { nextButtons } from "./next-buttons.js";
import css from "./quiz.css?inline";
import { stonesScene } from "./stones.js";

/** The table that explains one question. */
interface Round {
  table: QuizTable;
  live: LiveTable;
}

class QuizView implements View {
  constructor(
    private readonly quiz: Quiz,
    private readonly rounds: Round[],
    private readonly host: Host,
    private readonly save: () => void,
    private readonly isBegun: (seed: number) => boolean,
  ) {}

  frame(context: Context): QuizFrame {
    return quizFrame(this.quiz, this.#round.table, context);
  }

  render(context: Context): TemplateResult {
    const { quiz, host } = this;
    const { table, live } = this.#round;
    const atEnd = contextFor(table, context);
    const { progress, title, task, narration, rows, cells, stones, sheet } = quizFrame(
      quiz,
      table,
      context,
      live.browsing(atEnd),
    );
    const feedback = html`<p part="narration" class="panel">${narration}</p>
      ${nextButtons(quiz, context.settings, host, this.save, this.isBegun)}`;
    return html`<div class="stack quiz">
      <div>
        ${progress ? html`<p class="note">${progress}</p>` : nothing}
        <h2 tabindex="-1">${title}</h2>
        <p class="note">${task}</p>
      </div>
      ${cells.length > 0 ? cellStrip(cells, text.known) : nothing}
      ${stones === undefined ? nothing : html`<div part="stage" class="stage">${draw(stonesScene(stones, context.width))}</div>`}
      ${choiceForm(rows, quiz.answered, (choice) => this.#press(choice, context.players))}
      ${quiz.answered ? feedback : this.#checkButton(context.players)}
      ${sheet ? html`<div>${live.render(sheet, atEnd)}</div>` : nothing}
    </div>`;
  }

  updated(root: ShadowRoot): void {
    this.#round.live.updated(root);
  }

  get #round(): Round {
    return this.rounds[this.quiz.index] as Round;
  }

  /** Naming the winner takes one press. Any other answer takes several, and then a check. */
  get #answersAtOnce(): boolean {
    return this.quiz.question.kind === "winner";
  }

  #checkButton(players: Players): unknown {
    if (this.#answersAtOnce) return nothing;
    return html`<div class="bar" @click=${ignoreSecondTap}>
      <button
        class="primary"
        aria-disabled=${!this.quiz.complete}
        @click=${() => this.#submit(players)}
      >
        ${text.check}
      </button>
    </div>`;
  }

  #press({ claims }: Choice, players: Players): void {
    this.quiz.choose(new Map(claims));
    if (this.#answersAtOnce) this.#submit(players);
    else this.host.redraw();
    this.save();
  }

  #submit(players: Players): void {
    const { quiz, host } = this;
    const correct = quiz.submit();
    if (correct === undefined) return;
    this.save();
    host.announce(() => explanation(quiz, this.#round.table, players));
    host.redraw(".quiz > .bar button");
    host.emit("stone-game-answer", { n: quiz.question.n, correct, score: quiz.score });
  }
}

export const kind: ViewKind = {
  css: panelsCss + css,
  async open(asked, host) {
    const { settings, keep, saved } = asked;
    const game = stoneGameIVOf(asked).solver;
    const { seed, questions: own } = settings;
    const questions = own === null ? seededQuestions(game, seed) : ownQuestions(pilesOf(own));
    const rounds = await Promise.all(
      questions.map(async (question, index): Promise<Round> => {
        const table = await QuizTable.explaining(question, questions.slice(index + 1), asked);
        return { table, live: new LiveTable(table, host) };
      }),
    );
    const keyFor = (asks: string | number): string =>
      `quiz ${JSON.stringify({ ...game.rules, questions: asks })}`;
    const key = keyFor(own ?? seed);
    const quiz = keep("quiz", key, () => new Quiz(game, questions).restore(saved.watch(key)));
    const isBegun = (other: number): boolean => saved.read(keyFor(other)) !== null;
    return new QuizView(quiz, rounds, host, () => saved.write(key, quiz.saved), isBegun);
  },
};
