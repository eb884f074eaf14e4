import { html, type TemplateResult } from "lit";
import type { Cell } from "./cell.js";
import type { LookUp } from "./frame.js";
import { chipText } from "./geometry.js";
import { text } from "./text.js";

export function cellClass({ state, marked, label }: Cell): string {
  return `cell ${state} ${marked ? "marked" : ""} ${label.length > 3 ? "wordy" : ""}`;
}

export function cellFace({ pile, label }: Cell): TemplateResult {
  return html`<small>${pile}</small> <b>${label}</b>`;
}

/** A take, the pile that it leaves, and that pile's value. */
export function chip({ take, cell }: LookUp): TemplateResult {
  return html`<span class="chip ${cell.state}" role="img" aria-label=${text.move(take, cell)}
    >${chipText(take, cell)} <b>${cell.label}</b></span
  >`;
}

/** A few cells to look at, with no arcs and no controls. */
export function cellStrip(cells: Cell[], name: string): TemplateResult {
  return html`<div class="strip" role="group" aria-label=${name}>
    ${cells.map((cell) => html`<span part="cell" class=${cellClass(cell)} role="img" aria-label=${text.cell(cell)}>${cellFace(cell)}</span>`)}
  </div>`;
}
