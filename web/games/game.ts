// The interface through which the table, play and check views see any game.
import type { Grid, layOutGrid } from "../drawing/grid-layout.js";
import type { Control, Player } from "../engine/types.js";
import type { Cell, LookUp } from "../model/cell.js";
import type { Language, Listing, Running } from "../model/listing.js";
import type { GameSettings } from "../model/problem.js";
import type { Players } from "../model/setting-types.js";
import type { OpenGame, SolveRequest, Verdict } from "../model/solve-request.js";
import type { Stage, Tile } from "../model/stage.js";
import type { Track } from "../model/timeline.js";
import type { WidgetError } from "../model/widget-error.js";
import type { Judge } from "./judge.js";
import type { GameMap } from "./map.js";

export interface Game extends OpenGame {
  /** The name of the problem that its rules pose: see `problemOf`. */
  readonly problem: string;
  /** These two solve the input that the request's settings hold. */
  openTable(request: SolveRequest): Promise<GameTable>;
  openMatch(request: SolveRequest): Promise<GameMatch>;
  /** `guess` is that setting, which only a registered game takes. */
  openJudge(control: Control, guess?: string | null): Promise<Judge>;
  /** A game of one pile has none, since the pattern view maps that with its solver. */
  openMap?(request: SolveRequest): Promise<GameMap>;
}

/** What the `game.ts` in a game's folder exports, as `open`. */
export type GameOpener = (settings: GameSettings) => Promise<Game>;

/** A request, with the game that its settings name. */
export interface GameRequest extends SolveRequest {
  game: Game;
}

/** How far a table is filled. */
export interface Moment {
  /** The cell that is being solved, or -1 before the first. */
  cell: number;
  /** The index of the move that is being tried. Undefined once the cell is settled. */
  attempt?: number | undefined;
  /**
   * True while no step is chosen. The table is then full, and shows the verdict's move instead of
   * the last one tried.
   */
  atRest?: boolean;
}

/**
 * The narration and the running line of code at one moment. `upshot` is the narration's conclusion,
 * which is stressed.
 */
export interface Description extends Running {
  narration: string;
  upshot?: string;
}

/** Cells are numbered in the order of filling, and the last is the position that was asked about. */
export interface GameTable {
  readonly analysis: object;
  verdict(players: Players): Verdict;

  readonly last: number;
  /**
   * The animation's steps. Undefined when the table is too long to draw, and only its last cell is
   * shown.
   */
  readonly track: Track | undefined;
  /**
   * If undefined, cells are laid out in order, wrapping into rows. A grid brings the code that lays it
   * out, which keeps that out of the first download.
   */
  readonly grid?: (Grid & { layOut: typeof layOutGrid }) | undefined;
  /** Whether cells without a grid are laid out from the last to the first. */
  readonly reversed?: boolean;
  /** The least room for a column, in pixels. */
  readonly columnWidth?: number;
  /** How many lines the tallest cell's name has, if there is no grid. */
  readonly nameLines?: number;
  /** What a cell shows before it flips to a win. Undefined in a game with scores. */
  readonly provisional: string | undefined;
  readonly listing: Listing | undefined;
  /** An error that the table works around, such as labels that these rules cannot have. */
  readonly error?: WidgetError | undefined;

  cell(index: number, moment: Moment): Cell;
  /** The moves that have been tried from a cell so far. */
  tries(index: number, moment: Moment): LookUp[];
  /** The moves to list when a cell is tapped. */
  moves(index: number, moment: Moment): LookUp[];
  /** The arcs that start from the current cell, or from one that was tapped. */
  arcs(moment: Moment, tapped?: number): LookUp[];
  stage(index: number, moment: Moment, players: Players): Stage;
  describe(moment: Moment, players: Players, language: Language): Description;
  words(): TableWords;
  close?(): void;
}

export interface TableWords {
  /** The table's accessible name. */
  name: string;
  /** What the cells mean: a sentence, or the labels of a win and a loss. */
  key: string | { win: string; loss: string };
  note: string;
  /** The label of the button that goes to the last cell's first try. */
  explain: string;
  /** Whether a step's narration may take three lines on a phone. */
  long: boolean;
  movesFrom: (index: number) => string;
  notFilled: (index: number) => string;
  /** Describes these cells, for alt text. */
  summary: (cells: Cell[]) => string;
}

export interface GameMatch {
  readonly analysis: object;
  readonly start: Position;
  /** Whether there is only one player, and the solver merely responds, as in Guess Number. */
  readonly solo: boolean;
  /** The rules, if they are not the usual ones. */
  rules(): string;
  /** What is said before the first move. */
  opening(): string;
  /** The review of a finished match in which nobody made a mistake. */
  flawless(end: Position, players: Players): string;
  /** The last sentence of the review of a match with mistakes. */
  advice(): string;
  close?(): void;
}

export interface Move {
  /** The move as `stone-game-over` reports it. */
  number: number;
  /** The pile that it takes from, where there are several. Else 0. */
  pile: number;
  /**
   * Whether no move is better. In a win-or-lose game, it is false for every move from a lost
   * position.
   */
  best: boolean;
  /** The text of its button. */
  label(): string;
  hint(): string;
  /** How many stones to draw on its button. */
  stones?: number;
}

/** A position in a match. The solver has judged each of its moves. */
export interface Position {
  readonly mover: Player;
  /** Set once the match is over. `winner` counts a tie for the first player. */
  readonly result: { winner: Player } | undefined;
  /** How many piles there are to choose from. */
  readonly pileCount: number;
  moves(pile: number): Move[];
  /** The solver's choice, even from a lost position. */
  readonly reply: Move | undefined;
  play(move: Move, signal: AbortSignal): Promise<Position>;

  /** A heading to replace "X to move". Always set once the match is over. */
  heading(players: Players): string | undefined;
  /** Says that `player` made `move` here, which led to `next`. */
  describeMove(move: Move, next: Position, player: string): string;
  /** The same for a move that was worse than `reply`. `number` counts the match's moves. */
  describeMistake(move: Move, number: number, player: string): string;
  board(hints: boolean, players: Players): Board;
  /** Small print under the moves. */
  footnote(hints: boolean): string;
}

export type Board = PileBoard | { tiles: Tile[]; status: string };

export interface PileBoard {
  /** Only several piles have nim-values. */
  piles: { count: number; nimValue: number | undefined }[];
  /** Whether the player to move wins, if that may be shown. */
  moverWins: boolean | undefined;
}
