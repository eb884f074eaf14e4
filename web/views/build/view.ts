import { html, nothing, type TemplateResult } from "lit-html";
import { cellStrip } from "../../drawing/strip.js";
import { Lessons, type Built, type LoopChoices } from "../../engine/lessons.js";
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { stoneGameIVOf } from "../../games/stone-game-iv/game.js";
import type { Language } from "../../model/listing.js";
import type { SavedState } from "../../model/saved-state.js";

import { highlighted } from "../shared/code-panel.js";
import { ignoreSecondTap } from "../shared/double-tap.js";
import panelsCss from "../shared/panels.css?inline";
import type { Context, Host, View, ViewKind } from "../shared/view-kind.js";
import css from "./build.css?inline";
import { buildFrame, lastTested, type BuildFrame } from "./frame.js";
import { chosenFrom, gaps, isComplete, lineOf, optionsOf, type Chosen, type Gap } from "./gaps.js";
import { gapListing } from "./listing.js";
import { text } from "./build.en.js";

/** From here the choices and the table stand beside the listing, so that a laptop shows them all. */
const wideWidth = 900;
const firstChoice = ".choices button";

class BuildView implements View {
  #chosen: Chosen;
  /** The gap whose choices are offered. */
  #current: Gap;

  constructor(
    private readonly game: SubtractionGame,
    private readonly lessons: Lessons,
    private readonly saved: SavedState,
    private readonly host: Host,
  ) {
    this.#chosen = chosenFrom(saved.watch("build"));
    const fault = isComplete(this.#chosen) ? this.#run(this.#chosen).fault : undefined;
    this.#current = this.#emptyGapFrom(gaps[0]) ?? fault?.gap ?? gaps[0];
  }

  frame({ settings }: Context): BuildFrame {
    return buildFrame(this.#chosen, settings.code, this.#run);
  }

  render(context: Context): TemplateResult {
    const frame = this.frame(context);
    return html`<div class="stack build ${context.width < wideWidth ? "" : "wide"}">
      <div>
        <h2>${frame.title}</h2>
        <p class="note">${frame.task}</p>
      </div>
      ${this.game.classic ? nothing : html`<p class="panel note">${text.classicOnly}</p>`}
      <div class="stack exercise">
        ${gapListing(frame, this.#current, (gap) => this.#open(gap), context, this.host)}
        <div class="stack answers ${frame.cells.length > 0 ? "" : "asking"}">
          ${this.#choices(context)}
          ${frame.cells.length > 0 ? this.#result(frame, context) : nothing}
        </div>
      </div>
    </div>`;
  }

  #choices(context: Context): TemplateResult {
    const gap = this.#current;
    const buttons = optionsOf(gap, context.settings.code).map(
      ({ choice, code }) =>
        html`<button
          aria-pressed=${choice === this.#chosen[gap]}
          @click=${(event: Event) => this.#choose(choice, event, context)}
        >
          <code>${highlighted(code)}</code>
        </button>`,
    );
    return html`<div part="controls">
      <p id="question">${text.questions[gap]}</p>
      <div class="choices" role="group" aria-labelledby="question">${buttons}</div>
    </div>`;
  }

  #result({ cells, narration, upshot }: BuildFrame, context: Context): TemplateResult {
    return html`<div class="built">
      <div class="bar">
        <p class="note">${text.table}</p>
        <button @click=${() => this.#restart()}>${text.restart}</button>
      </div>
      <div part="table">${cellStrip(cells, text.table)}</div>
      ${
        context.shows("narration")
          ? html`<p part="narration" class="narration">
              ${narration.replace(upshot, "")}<b>${upshot}</b>
            </p>`
          : nothing
      }
    </div>`;
  }

  readonly #run = (choices: LoopChoices): Built => this.lessons.runLoop(choices, lastTested);

  /** The first empty gap at or after `start`, or else the first before it. */
  #emptyGapFrom(start: Gap): Gap | undefined {
    const order = [...gaps.slice(gaps.indexOf(start)), ...gaps];
    return order.find((gap) => !this.#chosen[gap]);
  }

  #open(gap: Gap): void {
    this.#current = gap;

    this.host.redraw(this.#chosen[gap] ? `${firstChoice}[aria-pressed=true]` : firstChoice);
  }

  #choose(choice: string, event: Event, context: Context): void {
    const { host } = this;
    const gap = this.#current;
    if (this.#chosen[gap] === choice) return;
    const blamedBefore = isComplete(this.#chosen) ? this.frame(context).blamed : gap;
    const chosen = (this.#chosen = { ...this.#chosen, [gap]: choice });
    this.saved.write("build", chosen);
    if (isComplete(chosen)) {
      host.announce(() => this.frame(context).narration);
      host.reveal(".built");
      this.#report(chosen, context.settings.code);
      // Go on to the next fault, unless the learner is trying out a gap that was not at fault.
      const { blamed } = this.frame(context);
      if (blamedBefore !== gap || !blamed || blamed === gap) return;
      ignoreSecondTap(event);
      this.#open(blamed);
      return;
    }
    const next = this.#emptyGapFrom(gap) ?? gap;
    ignoreSecondTap(event);
    host.announce(() => text.questions[next]);
    host.reveal(".gap [aria-current=true]");
    this.#open(next);
  }

  #report(choices: LoopChoices, language: Language): void {
    const { table, fault } = this.#run(choices);
    this.host.emit("stone-game-checked", {
      outcome: fault ? "wrong" : "right",
      input: fault ? { n: fault.pile } : null,
      n: fault?.pile ?? null,
      line: fault ? lineOf(fault.gap, language) : null,
      repair: null,
      source: "build",
      tested: table.length,
    });
  }

  #restart(): void {
    this.#chosen = {};
    this.saved.write("build", null);
    this.#open(gaps[0]);
  }
}

export const kind: ViewKind = {
  css: panelsCss + css,
  async open(request, host) {
    const game = stoneGameIVOf(request).solver;
    return new BuildView(game, await Lessons.open(game), request.saved, host);
  },
};
