// Formats numbers, sums and ranges for the games' sentences.
import { text } from "../../text/en/shell.js";
import { formatAlternatives, formatNumber } from "../../text/format.js";
import type { PositionGrid } from "./presentation.js";

/** Formats a number with a true minus sign. */
export const signed = (value: number): string => formatNumber(value).replace("-", "−");

/** "5 − (−2) = 7". */
export const difference = (from: number, less: number, result: number): string =>
  `${signed(from)} − ${less < 0 ? `(${signed(less)})` : signed(less)} = ${signed(result)}`;

export const eitherOf = (moves: readonly (number | string)[]): string =>
  formatAlternatives(moves.map(String));

export const judgesAnswer = (answer: boolean | number | string): string =>
  text.answer({ answer: String(answer) });

/** For positions that are a range of items, from the first to one past the last: a row for each length. */
export const rangeGrid = (count: number): PositionGrid => ({
  rows: count,
  columns: count,
  positionAt: (row, first) => [first, first + row + 1],
  placeOf: ([first = 0, end = 0]) => [end - first - 1, first],
});

export const rangeName = (first: number, last: number): string =>
  first === last ? String(first) : `${String(first)}–${String(last)}`;
