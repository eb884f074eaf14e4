// The public types of a user's own game.

/** One to six whole numbers. */
export type GamePosition = readonly number[];

export type GameScoring = "last-move-wins" | "last-move-loses" | "lead";

export interface GameMove {
  /** The position that the opponent then faces. */
  to: GamePosition;
  /** The move in a few words, such as "take 3". */
  label?: string | undefined;
  /** The mover's points, which may be negative. Required if the scoring is "lead". */
  gain?: number | undefined;
}

/** Two players take turns, with the same moves. The game ends at a position that has none. */
export interface GameRule<Move extends GameMove = GameMove> {
  name?: string | undefined;
  /** The rule in a sentence or two, for the reader. */
  rule?: string | undefined;
  start: GamePosition;
  /** Default: "last-move-wins". */
  scoring?: GameScoring | undefined;
  /** No series of moves may lead back to a position. */
  moves(position: number[]): Iterable<Move>;
}

export interface GameAnalysis<Move extends GameMove = GameMove> {
  firstPlayerWins: boolean;
  /** For "lead", the first player's points less the opponent's. Otherwise 1 for a win and 0 for a loss. */
  value: number;
  /** Every optimal first move, as the rule gave it. None from a lost position of a win-or-loss game. */
  bestMoves: Move[];
  /** How many positions can be reached, the first included. */
  positions: number;
}
