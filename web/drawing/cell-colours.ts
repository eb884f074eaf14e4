// The colours of a cell in each state, for exports and, as a style sheet, for the screen.
import type { Cell } from "../model/cell.js";
import type { ColourToken } from "./palette.js";

export interface CellColours {
  fill: ColourToken;
  text: ColourToken;
  /** A colour that is mixed into the fill. */
  tint?: ColourToken;
  /** The colour of a dashed border. */
  dashes?: ColourToken;
}

export const tintPercent = 14;

/** A provisional score is an `estimate`, which must not have the colour of a loss. */
export const cellColours: Record<Cell["state"] | "estimate", CellColours> = {
  unknown: { fill: "surface", text: "muted" },
  win: { fill: "win", text: "win-text" },
  loss: { fill: "loss", text: "loss-text" },
  // Hollow, with a thin border, so that it differs from a win by more than its hue.
  tie: { fill: "background", text: "text" },
  provisional: { fill: "background", text: "loss-accent", tint: "loss", dashes: "loss-accent" },
  estimate: { fill: "background", text: "win-text", dashes: "accent" },
};

function declarations({ fill, text, tint = fill, dashes }: CellColours): string {
  const mixed = `color-mix(in srgb,var(--${tint}) ${String(tintPercent)}%,var(--${fill}))`;
  const border = dashes ? `;border:2px dashed var(--${dashes})` : "";
  return `{background:${tint === fill ? `var(--${fill})` : mixed};color:var(--${text})${border}}`;
}

const provisional = declarations(cellColours.provisional);

export const cellColoursCss = [
  ...(["unknown", "win", "loss", "tie"] as const).map(
    (state) => `.cell.${state},.chip.${state} b,.key .${state}${declarations(cellColours[state])}`,
  ),
  `.cell.provisional,.flip::before${provisional}`,
  `.scored .cell.provisional${declarations(cellColours.estimate)}`,
  `@keyframes harden{from${provisional}}`,
].join("");
