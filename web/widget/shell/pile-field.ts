import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Game } from "../../engine/game.js";
import { asProblem, type Problem } from "../../model/problem.js";
import { readPile } from "../../model/read-pile.js";
import type { Host } from "../view.js";
import { text } from "./text.js";

/** The pile's text field. What the reader typed stays as typed, even when it is refused. */
export class PileField {
  problem: Problem | undefined;
  #draft: { text: string; n: number } | undefined;

  constructor(private readonly host: Host) {}

  reset(): void {
    this.#draft = this.problem = undefined;
  }

  /** `game` knows the limit, once it has loaded. */
  render(n: number, game: Game | undefined, describedByError: boolean): TemplateResult {
    if (this.#draft && this.#draft.n !== n) this.reset();
    const nudge = (by: number): void => {
      this.reset();
      this.host.change({ n: Math.max(0, n + by) });
    };
    const onInput = ({ target }: Event): void => {
      this.#type((target as HTMLInputElement).value, n, game);
    };
    const onKey = (event: KeyboardEvent): void => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!by) return;
      event.preventDefault();
      nudge(by);
    };
    return html`<div class="pile-field">
      <label for="n">${text.stones}</label>
      <button aria-label=${text.fewer} @click=${() => nudge(-1)}>−</button>
      <input
        id="n"
        part="input"
        inputmode="numeric"
        autocomplete="off"
        spellcheck="false"
        .value=${live(this.#draft?.text ?? String(n))}
        aria-invalid=${this.problem ? "true" : nothing}
        aria-describedby=${describedByError ? "error" : nothing}
        @input=${onInput}
        @keydown=${onKey}
      />
      <button aria-label=${text.more} @click=${() => nudge(1)}>+</button>
    </div>`;
  }

  #type(typed: string, current: number, game: Game | undefined): void {
    let n = current;
    try {
      const read = readPile(typed);
      game?.check("analysis", read);
      n = read;
      this.problem = undefined;
    } catch (problem) {
      this.problem = asProblem(problem);
    }
    this.#draft = { text: typed, n };
    if (this.problem) this.host.redraw();
    else this.host.change({ n });
  }
}
