// The input field for one pile, or several.
import { html, type TemplateResult } from "lit-html";
import { style } from "../drawing/px.js";
import { readPile } from "../model/read-pile.js";
import { pilesOf } from "../model/setting-types.js";
import { readSetting } from "../model/settings.js";
import type { Field } from "../model/typing.js";
import { text } from "../text/shared/shell.en.js";
import { textInput } from "../views/shared/field.js";
import { pressedKey } from "../views/shared/input-method.js";
import type { Host } from "../views/shared/view-kind.js";

/** `check` tests the pile against the limit. It is undefined until the rules have loaded. */
export function pileField(
  n: number,
  check: (changes: { n: number }) => void,
  { change, typing }: Host,
): TemplateResult {
  const field: Field<number> = {
    name: "n",
    value: n,
    read(typed) {
      const pile = readPile(typed);
      check({ n: pile });
      return pile;
    },
    use: (pile) => change({ n: pile }),
  };
  const nudge = (by: number): void => {
    typing.end();
    change({ n: Math.max(0, n + by) });
  };
  const onKey = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[pressedKey(event) ?? ""];
    if (!by) return;
    event.preventDefault();
    nudge(by);
  };
  return html`<div class="stepper" @keydown=${onKey}>
    <button aria-label=${text.fewer} value="-1" @click=${() => nudge(-1)}>−</button>
    <label ${style({ "--digits": (typing.draftOf("n")?.text ?? String(n)).length })}
      >${textInput(field, { counts: "input", part: "input", numeric: true }, typing)}${text.stones}</label
    >
    <button aria-label=${text.more} value="1" @click=${() => nudge(1)}>+</button>
  </div>`;
}

export function pilesField(piles: string | null, { change, typing }: Host): TemplateResult {
  const field: Field<string | null> = {
    name: "piles",
    value: piles,
    read: (typed) => readSetting("piles", typed),
    use: (value) => change({ piles: value }),
  };
  // Show how the list is read at each keystroke, so that the reader sees a misreading before it
  // takes effect.
  const read = pilesOf(typing.draftOf("piles")?.text ?? piles ?? "");
  const count = read.length;
  return html`<div class="piles-field">
    <label for="piles">${text.piles}</label>
    ${textInput(field, { counts: "change", part: "input", numeric: false }, typing)}
    <output for="piles" class="note"
      >${count > 0 ? text.readAs({ count, piles: read }) : ""}</output
    >
  </div>`;
}
