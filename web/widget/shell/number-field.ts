import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../../model/problem.js";
import { readPile } from "../../model/read-pile.js";
import { formatNumber } from "../../model/words.js";
import type { Host } from "../view.js";

/** A small field for a whole number in a range. It says why it refuses what it refuses. */
export class NumberField {
  #error = "";

  constructor(
    private readonly name: string,
    private readonly host: Host,
    /** With a button, the number counts when that or Enter is pressed; without, as it is typed. */
    private readonly action?: string,
  ) {}

  /** `use` may return a reason to refuse the number. */
  render(
    value: number | undefined,
    [low, high]: [number, number],
    use: (value: number) => string | undefined,
  ): TemplateResult {
    const read = (input: HTMLInputElement | null | undefined): void => {
      try {
        const typed = readPile(input?.value ?? "");
        this.#error =
          typed < low || typed > high
            ? `Use a number from ${formatNumber(low)} to ${formatNumber(high)}.`
            : (use(typed) ?? "");
      } catch (problem) {
        this.#error = input?.value ? (problem as Problem).message : "";
      }
      this.host.redraw();
    };
    const onEvent = (event: Event): void => {
      const wanted =
        event instanceof KeyboardEvent
          ? event.key === "Enter"
          : event.type === "click" || !this.action;
      if (wanted) read((event.target as Element).closest(".number-field")?.querySelector("input"));
    };
    return html`<span class="number-field">
      <label
        >${this.name}
        <input
          inputmode="numeric"
          autocomplete="off"
          size=${String(high).length + 1}
          .value=${String(value ?? "")}
          aria-invalid=${this.#error ? "true" : nothing}
          @input=${onEvent}
          @keydown=${onEvent}
      /></label>
      ${this.action ? html`<button @click=${onEvent}>${this.action}</button>` : nothing}
      ${this.#error ? html`<span class="lost" role="alert">${this.#error}</span>` : nothing}
    </span>`;
  }
}
