// Reads piles that stand beside their answers: in turns, in two rows, or in a table's columns.
import { areDistinct, firstOutOfOrder } from "./piles.js";
import { canAnswer, isAnswer, isBit, isNumber, type Token } from "./scan.js";

/** The columns that might hold the piles, and those that might hold their answers. */
export interface Columns {
  piles: Token[][];
  answers: Token[][];
}

/** Columns past this many are passed over. */
const widestTable = 8;

function arePairs(piles: Token[], answers: Token[]): boolean {
  if (piles.length !== answers.length || !piles.every(isNumber) || !answers.every(canAnswer))
    return false;
  // Among digits, only distinct piles beyond 1 tell pairs from a list of bits.
  return (
    answers.every(isAnswer) || (piles.some(({ text }) => /[2-9]/.test(text)) && areDistinct(piles))
  );
}

function inTwo(rows: Token[][]): Columns | undefined {
  const data = rows.flat();
  const every = (list: Token[][] | Token[], parity: number): Token[] =>
    list.filter((_, at) => at % 2 === parity).flat();
  const splits = [
    [every(data, 0), every(data, 1)],
    [every(data, 1), every(data, 0)],
    [every(rows, 0), every(rows, 1)],
  ] as const;
  const [piles, answers] = splits.find((split) => arePairs(split[0], split[1])) ?? [];
  return piles && answers && { piles: [piles], answers: [answers] };
}

/** The first token of every row, then the second, for as long as every row has one. */
function columnsOf(rows: Token[][]): Token[][] {
  const width = rows.reduce((least, { length }) => Math.min(least, length), widestTable);
  return Array.from({ length: width }, (_, at) => rows.flatMap((row) => row[at] ?? []));
}

function inTable(rows: Token[][]): Columns | undefined {
  const numbers = columnsOf(rows.map((row) => row.filter(isNumber)));
  const words = columnsOf(rows.map((row) => row.filter(isAnswer)));
  const answers = words.length > 0 ? words : numbers.filter((column) => column.every(isBit));
  if (rows.length === 1 && (words.length !== 1 || rows.flat().length > widestTable))
    return undefined;
  // A row with more before its answer than the others have may hold a pile in pieces: "1 000".
  if (new Set(rows.map((row) => row.findIndex(isAnswer))).size > 1) return undefined;
  const rising = numbers.filter((column) => !firstOutOfOrder(column));
  const piles = [
    numbers.filter((column) => column.every(({ named }) => named)),
    rows.length > 1 ? rising : [],
    numbers.slice(0, 1),
  ]
    .map((columns) => columns.filter((column) => arePairs(column, answers[0] ?? [])))
    .find(({ length }) => length > 0);
  return piles && { piles, answers };
}

export function findColumns(rows: Token[][]): Columns | undefined {
  return inTwo(rows) ?? inTable(rows);
}
