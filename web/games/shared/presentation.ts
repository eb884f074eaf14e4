// How a game of cpp/related is drawn and put into words. default-presentation.ts has a default for
// every member, and a game's presentation.ts overrides only what it can say better.
import type {
  Attempt,
  Entry,
  MatchPosition,
  Solution,
  TableShape,
} from "../../engine/solved-game.js";
import type { Players } from "../../model/setting-types.js";
import type { Verdict } from "../../model/solve-request.js";
import type { Tile } from "../../model/stage.js";

/** A position's numbers, in the order of the game's `axes`. */
export type Numbers = Uint32Array;

/**
 * Maps positions to rows and columns. It reads best if a cell's look-ups are in the rows above it.
 */
export interface PositionGrid {
  rows: number;
  columns: number;
  positionAt(row: number, column: number): number[];
  placeOf(position: Numbers): [row: number, column: number];
  /** If set, the rows and the columns are labelled with these two names and their numbers. */
  axes?: string[];
  /** If set, the grid is compact: these name the rows and the columns, and its cells have no names. */
  lineNames?: { rows: string[]; columns: string[] };
}

export interface Presentation {
  /** The detail of `stone-game-solved`. */
  analysis(solution: Solution): object;
  /** `over` says whether the game ends before its first move. */
  verdict(solution: Solution, players: Players, start: { over: boolean }): Verdict;
  /** The default verdict's sentence about the best first moves, of which there is at least one. */
  bestMove(moves: Solution["bestMoves"], player: string): string;
  /** A position in a few characters, for its cell. */
  name(position: Numbers): string;
  /** A position in full, for screen readers. */
  describe(position: Numbers): string;
  /** A move as an instruction, for its button. */
  moveLabel(move: Attempt, position: Numbers): string;
  /** The piles or numbers that a position's moves choose from, with `move`'s choice marked. */
  tiles(position: Numbers, move?: Attempt): Tile[];

  // The table.
  /** Without a grid, cells follow each other in rows. */
  grid(shape: TableShape, start: Numbers): PositionGrid | undefined;
  /** Whether those rows begin with the starting position, and so fill from their end. */
  reversed: boolean;
  /** The least room for a column, in pixels. */
  columnWidth: number;
  /** How many lines the longest `name` has. */
  nameLines: number;
  /** What a cell shows before it flips to a win, if not the letter of a loss. */
  provisional: string | undefined;
  /** What a settled cell shows, if not the usual letter or value. */
  label(entry: Entry): string | undefined;
  /** What the cells mean. */
  key(): string;
  arcLabel(move: Attempt, lookUp: number, position: Numbers): string;
  /** The sentence for a base case, which has no moves to try. */
  base(entry: Entry): string;
  attempt(position: Numbers, move: Attempt): string;
  /** Why a cell has its value, and then the conclusion. */
  settled(entry: Entry, tried: Attempt[], best: Attempt): [reason: string, upshot: string];

  // The stage.
  /** The names of the seats, if they are not those of two players. */
  seats(): string[] | undefined;
  /** The position on the card of one of the other seats. */
  seated(move: Attempt, seat: number): Entry | undefined;
  /** The caption under the card of a position that is looked up. */
  seatCaption(entry: Entry): string;
  tileCaption(position: Numbers, move: Attempt): string;

  // The listing.
  /** The tags of the lines that make the table, and that return the answer. */
  lines: { start: string; return: string };
  /** The tag of the line that tries a move. */
  tryLine(move: Attempt): string;
  variables(position: Numbers, move?: Attempt): Record<string, number | undefined>;

  // The match. `value` is the value of the starting position.
  opening(value: number): string;
  /** A heading to replace "X to move" or "X wins". */
  heading(now: MatchPosition, value: number): string | undefined;
  /** The board has more room than the stage. */
  boardTiles(position: Numbers): Tile[];
  /** What is said about the position when hints are on. */
  hint(now: MatchPosition): string;
  /** The current position and scores, in words. */
  status(now: MatchPosition, players: Players): string;
  /** The moves that get a button. */
  offered(now: MatchPosition): Attempt[];
  took(move: Attempt, before: MatchPosition, after: MatchPosition, player: string): string;
}

/** What a game's presentation.ts exports, as `presentation`. */
export type Presenter = (input: readonly number[]) => Partial<Presentation>;
