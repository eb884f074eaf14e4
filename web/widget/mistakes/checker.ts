// "Check my answers", for a solution that answers wrongly.
import { html, nothing, type TemplateResult } from "lit";
import type { Game } from "../../engine/game.js";
import type { Diagnosis, Lessons } from "../../engine/lessons.js";
import type { Problem } from "../../model/problem.js";
import {
  checkPasteSize,
  largestChecked,
  readAnswers,
  startingAt,
  type PileAnswer,
  type Reading,
} from "../../model/read-answers.js";
import { printAnswers } from "../listings/listings.js";
import { codePanel } from "../shell/code-panel.js";
import { NumberField } from "../shell/number-field.js";
import { segments } from "../shell/segments.js";
import { explainPile } from "../table/frame.js";
import type { Context, Host } from "../view.js";
import { bugs, text, type Bug } from "./text.js";

interface Finding extends Diagnosis {
  /** The first pile that was assumed, for a list without pile numbers. */
  assumed: number | undefined;
  count: number;
}

export class Checker {
  #paste = "";
  #problem: Problem | undefined;
  #result: { reading: Reading; findings: Finding[] } | undefined;
  #firstPile: keyof typeof text.firstPiles = "both";
  #failure: { n: number; finding: Finding } | undefined;
  readonly #failedAt: NumberField;

  constructor(
    private readonly classic: Game,
    private readonly lessons: Lessons,
    private readonly host: Host,
  ) {
    this.#failedAt = new NumberField(text.failedAt, host);
  }

  /** What was found, in words. */
  get summary(): string {
    const { reading, findings = [] } = this.#result ?? {};
    if (!reading) return text.privacy;
    return [
      text.readAs(reading),
      ...findings.map(
        (finding) =>
          `${finding.assumed === undefined ? "" : `${text.ifFirst(finding.assumed)}: `}${this.#sentence(finding)}`,
      ),
    ].join(" ");
  }

  render(context: Context): TemplateResult {
    const setFailure = (n: number): undefined => {
      this.#failure = { n, finding: this.#diagnose([{ pile: n, wins: !this.classic.wins(n) }]) };
      this.host.announce(this.#failureSentence(n));
    };
    const failure = this.#failure;
    return html`
      ${this.#failedAt.render(failure?.n, [0, largestChecked], setFailure)}
      ${
        failure
          ? html`<div class="panel stack">
              <p>${this.#failureSentence(failure.n)}</p>
              ${this.#suspects(failure.finding)}
            </div>`
          : nothing
      }
      <p>${text.print}</p>
      ${codePanel(printAnswers[context.settings.code], undefined, [], context, this.host)}
      <label class="paste"
        ><b>${text.paste}</b>
        <textarea
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          .value=${this.#paste}
          @paste=${this.#onPaste}
          @input=${this.#onInput}
        ></textarea>
      </label>
      ${this.#problem ? html`<p part="error" class="error" role="alert">${this.#problem.message}</p>` : nothing}
      ${this.#result ? this.#findings(this.#result.reading, this.#result.findings) : html`<p class="note">${text.privacy}</p>`}
    `;
  }

  #findings(reading: Reading, findings: Finding[]): TemplateResult {
    const chosen = { both: undefined, zero: 0, one: 1 }[this.#firstPile];
    const choose = (value: keyof typeof text.firstPiles): void => {
      this.#firstPile = value;
      this.host.redraw();
    };
    const card = (finding: Finding): TemplateResult =>
      html`<div class="panel stack finding">
        ${finding.assumed === undefined ? nothing : html`<b>${text.ifFirst(finding.assumed)}</b>`}
        <p>${this.#sentence(finding)}</p>
        ${finding.wrongCount > 0 ? this.#suspects(finding) : nothing}
      </div>`;
    return html`<p class="note">${text.readAs(reading)}</p>
      ${
        reading.form === "values"
          ? html`<div>
              <p>${text.firstPile}</p>
              ${segments(text.firstPile, text.firstPiles, this.#firstPile, choose)}
            </div>`
          : nothing
      }
      ${findings.filter(({ assumed }) => (assumed ?? chosen) === (chosen ?? assumed)).map(card)}`;
  }

  #suspects({ consistent }: Finding): TemplateResult {
    if (consistent.length === 0) return html`<p class="note">${text.noneConsistent}</p>`;
    const link = (mistake: Bug): TemplateResult =>
      html`<button @click=${() => this.host.change({ mistake })}>${bugs[mistake].title}</button>`;
    return html`<p class="note">${text.consistent}</p>
      <div class="bar suspects">${(consistent as Bug[]).map(link)}</div>`;
  }

  #sentence({ firstWrong: pile, wrongCount, count }: Finding): string {
    return pile === undefined
      ? text.allRight(count)
      : text.firstWrong(
          pile,
          this.classic.wins(pile),
          wrongCount,
          explainPile(pile, this.classic.trace(pile)),
        );
  }

  #failureSentence(n: number): string {
    return text.oneFailure(n, this.classic.wins(n), explainPile(n, this.classic.trace(n)));
  }

  #diagnose(answers: PileAnswer[], assumed?: number): Finding {
    return { ...this.lessons.diagnose(answers), assumed, count: answers.length };
  }

  /** Refused before it lands: a browser takes seconds to lay out megabytes of text. */
  readonly #onPaste = (event: ClipboardEvent): void => {
    try {
      checkPasteSize(event.clipboardData?.getData("text") ?? "");
    } catch (problem) {
      event.preventDefault();
      this.#problem = problem as Problem;
      this.host.redraw();
    }
  };

  readonly #onInput = ({ target }: Event): void => {
    this.#paste = (target as HTMLTextAreaElement).value;
    this.#problem = this.#result = undefined;
    try {
      if (this.#paste.trim()) {
        const reading = readAnswers(this.#paste);
        // The j*j < i table from pile 1 is the right table from pile 0, so neither start is preferred.
        const findings =
          reading.form === "values"
            ? [0, 1].map((first) => this.#diagnose(startingAt(reading.values, first), first))
            : [this.#diagnose(reading.answers)];
        this.#result = { reading, findings };
        this.host.announce(this.summary);
      }
    } catch (problem) {
      this.#problem = problem as Problem;
    }
    this.host.redraw();
  };
}
