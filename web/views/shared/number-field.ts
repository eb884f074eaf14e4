import { html, nothing, type TemplateResult } from "lit-html";
import { readPile } from "../../model/read-pile.js";
import type { Field, Typing } from "../../model/typing.js";
import { WidgetError } from "../../model/widget-error.js";
import { text } from "../../text/shared/panels.en.js";
import { asTyped, textInput } from "./field.js";

interface NumberField extends Omit<Field<number | null>, "read"> {
  label: string;
  range: readonly [number, number];
  /** An extra check, which throws if a number is invalid. */
  check?: (value: number) => void;
  /** With a button, the number counts when that or Enter is pressed; without, as it is typed. */
  action?: string;
}

/**
 * A small field for a whole number in a range, which may be left empty. It shows why a value is
 * invalid.
 */
export function numberField(given: NumberField, typing: Typing): TemplateResult {
  const { name, label, range, check, action } = given;
  const [low, high] = range;
  const read = (entered: string): number | null => {
    if (!entered.trim()) return null;
    const value = readPile(entered);
    if (value < low || value > high)
      throw new WidgetError("invalid-pile", () => text.range({ low, high }));
    check?.(value);
    return value;
  };
  const field = { ...given, read };
  const typed = asTyped(field);
  const draft = typing.draftOf(name);
  const submit = (): void => typing.submit(typed, draft?.text ?? String(field.value ?? ""));
  const counts = action ? "submit" : "input";
  return html`<span class="field">
    <label
      >${label}
      ${textInput(field, { counts, size: String(high).length + 1, numeric: true }, typing)}</label
    >
    ${action ? html`<button @click=${submit}>${action}</button>` : nothing}
    ${draft?.error ? html`<span id="${name}-error" class="lost">${draft.error.words()}</span>` : nothing}
  </span>`;
}
