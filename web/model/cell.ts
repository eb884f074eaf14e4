import { text } from "../text/shared/table.en.js";

export type PileState = "unknown" | "provisional" | "win" | "loss";

/** One position in a table. */
export interface Cell {
  /** Its place in the order of filling. In Stone Game IV, that is its pile. */
  index: number;
  /** The position in a few characters, such as "7" or "0–3". */
  name: string;
  /** A cell is "provisional" while its moves are being tried. Only a lead of 0 is a "tie". */
  state: PileState | "tie";
  /** Its value: "W", "False", a number, or "?". */
  label: string;
  /** For screen readers. */
  description: string;
  /**
   * Whether it differs from the table that it is compared with: the classic game's, or the correct
   * one.
   */
  marked?: boolean;
  /** Whether the author names it in `mark`. */
  ringed?: boolean;
}

/** A cell of Stone Game IV, which has no ties. */
export interface PileCell extends Cell {
  state: PileState;
}

/** A move, and a cell whose value it needs. */
export interface LookUp {
  /** The move in a few characters, such as "−4". */
  label: string;
  cell: Cell;
  description: string;
  /** Whether it flips a cell to a win, or gives a cell its best value. */
  emphasis?: "flip" | "best" | undefined;
}

export function pileCell(pile: number, state: PileState, label: string): PileCell {
  const name = String(pile);
  return { index: pile, name, state, label, description: text.cell[state]({ pile: name, label }) };
}

export function letterCell(pile: number, wins: boolean | undefined): PileCell {
  const state = wins === undefined ? "unknown" : wins ? "win" : "loss";
  return pileCell(pile, state, text.letters[state]);
}

export function describeCell({ description, marked, ringed }: Cell): string {
  const cell = marked ? text.markedCell({ cell: description }) : description;
  return ringed ? text.ringedCell({ cell }) : cell;
}

/** Taking `take` stones leaves the pile of `cell`. */
export function takeLookUp(take: number, cell: Cell): LookUp {
  const { state, index: left } = cell;
  return {
    label: `−${String(take)}`,
    cell,
    description: text.move[state === "win" || state === "unknown" ? state : "loss"]({ take, left }),
    emphasis: state === "loss" ? "flip" : undefined,
  };
}
