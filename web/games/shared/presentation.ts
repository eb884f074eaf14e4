// What a similar problem adds to the shared view: its geometry and its sentences.
import type { Attempt, Entry, Standing, State } from "../../engine/study.js";
import type { RelatedAnalysis } from "../../engine/types.js";
import type { Turn } from "../../model/duel.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import { formatAlternatives, formatNumber } from "../../text/format.js";

/** A pile or a number, on the stage or in a match. */
export interface Tile {
  text: string;
  taken?: boolean;
}

export interface Problem {
  /** The table's rows and columns, and the state in each. Without it, cells follow each other. */
  grid?: {
    rows: number;
    columns: number;
    stateAt(row: number, column: number): State;
    placeOf(state: State): [row: number, column: number];
  };
  /** The least room for a column, if its names need more than a few digits do. */
  cellWidth?: number;
  /** A state's short name, for its cell, and its full one. */
  name(state: State): string;
  describe(state: State): string;
  face(value: number): { label: string; state: "win" | "loss" };
  /** Whether values are wins and losses, so that a card starts as a loss and turns over. */
  flips?: true;
  key(): string;

  /** The names of the seats on the stage, if they are not those of two players. */
  seats?(): [mover: string, ...others: string[]];
  seatCaption(entry: Entry): string;
  /** What a state's moves choose from, with `move`'s choice marked. */
  tiles(state: State, move?: number): Tile[];
  tileCaption(state: State, move: number): string;
  arc(move: number, lookUp: number): string;

  verdict(analysis: RelatedAnalysis, players: Players): Verdict;
  /** For a cell that is settled with no tries. */
  base(entry: Entry): string;
  attempt(state: State, attempt: Attempt): string;
  /** The reason, and then the upshot. */
  settled(entry: Entry, attempts: Attempt[], best: Attempt): [string, string];
  /** The tag of the line that tries a move, if it is not "try". */
  tryLine?(move: number): string;
  /** The tag of the line that makes the table, if it is not "init". */
  startLine?: string;
  /** The tag of the line that returns the answer, if it is not "return". */
  returnLine?: string;
  variables(state: State, move?: number): Record<string, number | undefined>;

  match: {
    /** One player, against a solver that only answers. */
    solo?: true;
    opening(par: number): string;
    /** In place of whose move it is, or who won. */
    heading?(standing: Standing, par: number): string | undefined;
    tiles(state: State): Tile[];
    /** In place of the two scores. */
    status?(standing: Standing, scores: string): string;
    /** The moves that get a button, if not all do. */
    offered?(standing: Standing): number[];
    move(move: number, state: State): string;
    took(turn: Turn, after: Standing, player: string): string;
  };
}

/** With a true minus sign. */
export const signed = (value: number): string => formatNumber(value).replace("-", "−");

/** "5 − (−2) = 7". */
export const difference = (from: number, less: number, result: number): string =>
  `${signed(from)} − ${less < 0 ? `(${signed(less)})` : signed(less)} = ${signed(result)}`;

export const eitherOf = (moves: readonly (number | string)[]): string =>
  formatAlternatives(moves.map(String));

/** For states that are the items first..second-1: a row for each length, so look-ups point up. */
export const rangeGrid = (count: number): NonNullable<Problem["grid"]> => ({
  rows: count,
  columns: count,
  stateAt: (row, first) => ({ first, second: first + row + 1 }),
  placeOf: ({ first, second }) => [second - first - 1, first],
});

export const rangeName = (first: number, last: number): string =>
  first === last ? String(first) : `${String(first)}–${String(last)}`;
