import type { Move, Position } from "../../../games/game.js";
import type { Players } from "../../../model/setting-types.js";

export interface Turn {
  before: Position;
  move: Move;
  after: Position;
}

export async function turnFrom(before: Position, move: Move, signal: AbortSignal): Promise<Turn> {
  const after = await before.play(move, signal);
  signal.throwIfAborted();
  return { before, move, after };
}

export const describeTurn = ({ before, move, after }: Turn, players: Players): string =>
  before.describeMove(move, after, players[before.mover]);
