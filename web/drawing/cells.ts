// Cells as HTML. cell-picture.ts draws the same cells for exports.
import { html, type TemplateResult } from "lit-html";
import type { Cell, LookUp } from "../model/cell.js";
import { textWidth } from "./measure.js";
import { sizes } from "./metrics.js";
import { chipText } from "./table-layout.js";

/** Text that is too wide for a cell takes a smaller size. A single character is never measured. */
export function crowdingOf({
  name,
  label,
}: Pick<Cell, "name" | "label">): Record<"wordy" | "lengthy" | "long" | "lines", boolean> {
  const exceeds = (words: string, room: number, size: number, strong = true): boolean =>
    words.length > 1 && textWidth(words, size, strong) > room;
  return {
    wordy: exceeds(label, 39, sizes.cellLabel),
    lengthy: exceeds(label, 54, sizes.cellWordy),
    long: exceeds(name, 36, sizes.cellName, false),
    lines: name.includes("\n"),
  };
}

export function cellClass(cell: Cell): string {
  const flags = Object.entries({ marked: cell.marked, ringed: cell.ringed, ...crowdingOf(cell) });
  return ["cell", cell.state, ...flags.flatMap(([flag, on]) => (on ? flag : []))].join(" ");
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
