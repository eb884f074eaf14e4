import type { Ink } from "../drawing/palette.js";

/** One pile in a table. */
export interface Cell {
  pile: number;
  state: "unknown" | "win" | "loss";
  /** "W", "False", a nim-value, or "?". */
  label: string;
  /** Set apart from another table: the classic game's, or the right one. */
  marked?: boolean;
}

export const cellInks: Record<Cell["state"], { fill: Ink; text: Ink }> = {
  unknown: { fill: "background", text: "muted" },
  win: { fill: "win", text: "win-text" },
  loss: { fill: "loss", text: "loss-text" },
};

export function letterCell(pile: number, wins: boolean | undefined): Cell {
  if (wins === undefined) return { pile, state: "unknown", label: "?" };
  return { pile, state: wins ? "win" : "loss", label: wins ? "W" : "L" };
}
