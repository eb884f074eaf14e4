// Text fields. What is typed lives in `Typing`, so a field only draws it and passes on keystrokes.
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { asAttribute } from "../../model/read-pile.js";
import type { Field, Typing } from "../../model/typing.js";
import { inLanguage, language } from "../../text/language.js";
import { pressedKey } from "./input-method.js";

export interface FieldLook {
  /**
   * When the text takes effect: `submit` on Enter, `change` on blur too, and `input` at each
   * keystroke.
   */
  counts: "input" | "change" | "submit";
  part?: "input";
  size?: number;
  /** Whether a keypad of digits is enough. */
  numeric: boolean;
}

/** Wraps a field so that it reads typed numbers by the conventions of the current language. */
export function asTyped<Value>(field: Field<Value>): Field<Value> {
  const readers = language();
  return { ...field, read: (typed) => field.read(inLanguage(readers, () => asAttribute(typed))) };
}

export function textInput<Value extends string | number | null>(
  given: Field<Value>,
  { counts, part, size, numeric }: FieldLook,
  typing: Typing,
): TemplateResult {
  const field = asTyped(given);
  const draft = typing.draftOf(field.name);
  const listener = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const enter = pressedKey(event as KeyboardEvent) === "Enter";
    if (event.type === "focus") {
      input.select();
    } else if (event.type === "click") {
      // A second tap would put the caret after the digits, and 7 then 100 would read 7100.
      if (numeric) input.select();
    } else if (event.type === "input" || event.type === "compositionend") {
      // Ignore an input method's unfinished text, such as the letters typed to get 万.
      if (counts === "input" && !(event as InputEvent).isComposing) typing.type(field, input.value);
      else typing.note(field.name, input.value);
    } else if (enter || event.type === "blur") {
      const pending = typing.draftOf(field.name)?.pending;
      if (counts === "input") typing.leave();
      else if (enter || (pending && counts === "change")) typing.submit(field, input.value);
    }
  };
  return html`<input
    id=${field.name}
    part=${part ?? nothing}
    size=${size ?? nothing}
    inputmode=${numeric ? "numeric" : nothing}
    autocomplete="off"
    spellcheck="false"
    .value=${live(draft?.text ?? String(field.value ?? ""))}
    aria-invalid=${draft?.error ? "true" : nothing}
    aria-describedby=${draft?.error ? (part ? "error" : `${field.name}-error`) : nothing}
    @focus=${listener}
    @click=${listener}
    @input=${listener}
    @compositionend=${listener}
    @keydown=${listener}
    @blur=${listener}
  />`;
}
