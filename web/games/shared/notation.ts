// Formats numbers, sums and ranges for the games' sentences.
import type { Tile } from "../../model/stage.js";
import { text } from "../../text/shared/shell.en.js";
import { formatAlternatives, formatNumber } from "../../text/format.js";
import { perLocale } from "../../text/language.js";
import type { PositionGrid } from "./presentation.js";

/** Three decimals, as other numbers get, would show a small fraction as 0. */
const fractions = perLocale(
  (locale) => new Intl.NumberFormat(locale, { maximumSignificantDigits: 3 }),
);

/** Formats a number with a true minus sign. */
export const signed = (value: number): string =>
  (Math.abs(value) < 1 ? fractions().format(value) : formatNumber(value)).replace("-", "−");

/** The same without thousands marks, for which a cell has no room. */
export const inCell = (value: number): string =>
  String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3))).replace("-", "−");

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

/** How many tiles are drawn at each end of a row that is too long for a board. */
const tilesAtEnd = 12;

export function rowTiles(row: readonly number[], isTaken?: (index: number) => boolean): Tile[] {
  const tilesFrom = (first: number, count: number): Tile[] =>
    row.slice(first, first + count).map((value, at) => ({
      text: String(value).replace("-", "−"),
      taken: isTaken?.(first + at) ?? false,
    }));
  if (row.length <= 2 * tilesAtEnd + 1) return tilesFrom(0, row.length);
  return [
    ...tilesFrom(0, tilesAtEnd),
    { text: "…" },
    ...tilesFrom(row.length - tilesAtEnd, tilesAtEnd),
  ];
}
