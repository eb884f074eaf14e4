// The buttons that answer a question. They stay once it is answered, with their marks.
import { html, nothing, type TemplateResult } from "lit-html";
import type { Choice, ChoiceRow } from "./choices.js";
import { text } from "./quiz.en.js";

export function choiceForm(
  rows: ChoiceRow[],
  answered: boolean,
  press: (choice: Choice) => void,
): TemplateResult {
  const button = (choice: Choice): TemplateResult => {
    const { name, chosen, mark } = choice;
    return html`<button
      class=${mark ?? nothing}
      aria-label=${mark ? text.marks[mark]({ name }) : nothing}
      aria-pressed=${chosen}
      aria-disabled=${answered}
      @click=${() => press(choice)}
    >
      ${name}${mark ? html`<i>${text.signs[mark]}</i>` : nothing}
    </button>`;
  };
  const row = ({ label, choices }: ChoiceRow): TemplateResult =>
    html`<div class="choices" role="group" aria-label=${label ?? text.answers}>
      ${label ? html`<span>${label}</span>` : nothing}${choices.map(button)}
    </div>`;
  return html`${rows.map(row)}`;
}
