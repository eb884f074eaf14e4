// What the pattern view needs to map the positions of a game that is not one pile of stones.
import type { GameOutcome } from "../engine/rule.js";
import type { ObservedPeriod } from "../engine/solved-graph.js";
import type { Cell } from "../model/cell.js";
import type { Players } from "../model/setting-types.js";
import type { Verdict } from "../model/solve-request.js";

/** Positions of one number, which rise by 1 from `first`. */
export interface MapLine {
  kind: "line";
  first: number;
}

/** Positions of two numbers: a row for each first one from `top` on, and a column for each second. */
export interface MapPlane {
  kind: "plane";
  top: number;
  left: number;
  columns: number;
  /** Row by row, the index of the position at each place, or −1 for a gap. */
  places: Int32Array;
}

export type MapShape = MapLine | MapPlane | { kind: "list" };

export interface MapWords {
  /** How many positions lose. */
  title: string;
  /** Which positions are shown, if not all from zeros up. */
  scope: string;
  /** What the colours and the numbers mean. */
  key: string;
  /** For a line: its period or that it has none, and then what qualifies that. */
  period: [claim: string, remarks: string];
}

/** Positions are indexed in rising order. */
export interface GameMap {
  readonly analysis: object;
  verdict(players: Players): Verdict;

  readonly shape: MapShape;
  readonly outcomes: readonly GameOutcome[];
  /** Undefined in a game without scores. */
  readonly leads: readonly number[] | undefined;
  /** Only a line has one. */
  readonly period: ObservedPeriod | undefined;
  words(): MapWords;
  cell(index: number): Cell;
  /** Why the position has its value. */
  explain(index: number): string;

  /** The position as it would be typed. */
  typed(index: number): string;
  /** The reverse. Throws a `WidgetError` if the text is no position of the map. */
  indexOf(typed: string): number;

  /** These two are for the clipboard. */
  losingText(): string;
  valuesText(): string;
  csv(): string;
  close(): void;
}
