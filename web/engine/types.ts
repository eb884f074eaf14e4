// The public types of the solvers' options and results.

export interface Control {
  /** Stops the work. The call rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with the share of the work that is done, never falling, and with 1 at the end. */
  onProgress?: ((fraction: number) => void) | undefined;
}

export interface Options extends Control {
  /** Whole numbers, ranges and families, such as `"squares,2"` or `"1-3"`. Default: `"squares"`. */
  moves?: string | readonly number[] | undefined;
  /** If true, the player who cannot move wins. */
  misere?: boolean | undefined;
}

export interface Analysis {
  n: number;
  firstPlayerWins: boolean;
  /** Every take that wins, ascending. */
  winningMoves: number[];
  /** The fastest win or the longest defence; null when there is no legal move. */
  bestMove: number | null;
  /** Both players' moves under best play; null when n > 1,000,000. */
  movesToEnd: number | null;
}

export interface PilesAnalysis {
  firstPlayerWins: boolean;
  nimValues: number[];
  nimSum: number;
  /** By pile index from 0, then by take. */
  winningMoves: { pile: number; take: number }[];
}

/** 0 moves first. */
export type Player = 0 | 1;

export interface RelatedAnalysis<Answer = boolean | number, Move = number | "left" | "right"> {
  /** What the judge expects. */
  answer: Answer;
  /** The first position's value: a lead, a score, 1 or 0, or a cost. */
  value: number;
  /** Every optimal first move, ascending. */
  bestMoves: Move[];
}
