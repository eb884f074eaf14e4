// The public types of a user's own game.

/** Up to 64 whole numbers. */
export type GamePosition = readonly number[];

/** Numbers, or a text of up to 64 characters. A game's positions are all of the same kind as its start. */
export type AnyGamePosition = GamePosition | string;

export type GameScoring = "last-move-wins" | "last-move-loses" | "lead";

/** For the player to move. */
export type GameOutcome = "win" | "loss" | "draw";

export interface GameMove<Position extends AnyGamePosition = GamePosition> {
  /** The position that the opponent then faces. */
  to: Position;
  /** The move in a few words, such as "take 3". */
  label?: string | undefined;
  /** The mover's points, which may be negative. Required if the scoring is "lead". */
  gain?: number | undefined;
}

/** A move that leaves independent games. Each later move is made in one of them. It needs "last-move-wins". */
export interface GameSplit<Position extends AnyGamePosition = GamePosition> {
  parts: readonly Position[];
  label?: string | undefined;
}

export type AnyGameMove = GameMove<AnyGamePosition> | GameSplit<AnyGamePosition>;

/** A rule is given a copy, which it may change. */
type Given<Position> = Position extends string ? string : number[];

/** Two players take turns, with the same moves. The game ends at a position that has none. */
export interface GameRule<
  Move extends AnyGameMove = GameMove,
  Position extends AnyGamePosition = GamePosition,
> {
  name?: string | undefined;
  /** The rule in a sentence or two, for the reader. */
  rule?: string | undefined;
  start: Position;
  /** Default: "last-move-wins". */
  scoring?: GameScoring | undefined;
  /** With "draw", moves may lead back to a position, and endless play is a draw. Without it, that is an error. */
  repetition?: "draw" | undefined;
  moves(position: Given<Position>): Iterable<Move>;
  /** Ends the game at this position, or returns nothing to play on. Not for "lead". */
  result?(position: Given<Position>): GameOutcome | false | null | undefined;
  /** The position's text in cells and on the board. It may have several lines. */
  show?(position: Given<Position>): string;
}

export type AnyGameRule = GameRule<AnyGameMove, AnyGamePosition>;

export interface GameAnalysis<Move extends AnyGameMove = GameMove> {
  firstPlayerWins: boolean;
  /** For "lead", a lead of 0 is a draw. */
  outcome: GameOutcome;
  /** For "lead", the first player's points less the opponent's. Otherwise 1 for a win, and else 0. */
  value: number;
  /** Null unless the last move wins, with no cycle and no declared ending. */
  nimValue: number | null;
  /**
   * Every optimal first move, as the rule gave it. None from a lost position of a game without
   * scores. Where positions can repeat, only the fastest wins.
   */
  bestMoves: Move[];
  /** How many positions can be reached, the first included. */
  positions: number;
}

/** Each list has an item for each position that was asked about, as in a `GameAnalysis`. */
export interface GameTabulation {
  outcomes: GameOutcome[];
  values: number[];
  nimValues: number[] | null;
  /**
   * From the index `from` on, the nim-values repeat every `length`. Without nim-values it is the
   * outcomes that repeat, or the values for "lead". It is observed in this list, and not proved.
   */
  period: { length: number; from: number } | null;
}
