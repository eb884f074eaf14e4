// Cells as HTML. table-picture.ts draws the same cells for exports.
import { html, type TemplateResult } from "lit-html";
import type { Cell, LookUp } from "../model/cell.js";
import { textWidth } from "./measure.js";
import { chipText } from "./table-layout.js";

/** Whether a label is too wide for a cell at its full size. */
export const isWordy = (label: string): boolean =>
  label.length > 1 && textWidth(label, 18, true) > 39;

export function cellClass({ name, state, marked, label }: Cell): string {
  return `cell ${state} ${marked ? "marked" : ""} ${isWordy(label) ? "wordy" : ""} ${name.length > 5 ? "long" : ""} ${label.length > 6 ? "lengthy" : ""}`;
}

export function cellFace({ name, label }: Cell): TemplateResult {
  return html`<small>${name}</small> <b>${label}</b>`;
}

/** A move, the position that it leaves, and that position's value. */
export function chip(lookUp: LookUp): TemplateResult {
  const { state, label } = lookUp.cell;
  return html`<span class="chip ${state}" role="img" aria-label=${lookUp.description}
    >${chipText(lookUp)} <b>${label}</b></span
  >`;
}

/**
 * The CSS class that animates a cell as it settles: it flips over to a win, or fades to a solid
 * loss.
 */
export function motionOf({ state }: Cell): string {
  return state === "win" ? "flip" : state === "loss" ? "harden" : "";
}
