// `stone-game-iv/games`: any small game, from its rule. Calls may overlap, and there is nothing to free.
import { explore } from "./explore.js";
import { solveGraph, type GraphSource } from "./graph-game.js";
import { readOptions } from "./options.js";
import { readHeader, readPosition } from "./read-rule.js";
import type { GameAnalysis, GameMove, GamePosition, GameRule } from "./rule.js";
import { runInSlices } from "./slices.js";
import type { Control } from "./types.js";

export { StoneGameError, type StoneGameErrorCode } from "./errors.js";
export type { GameAnalysis, GameMove, GamePosition, GameRule, GameScoring } from "./rule.js";
export type { Control as GameOptions } from "./types.js";

/** Who wins from `position`, or else from the rule's start, and with which moves. */
export async function solveGame<Move extends GameMove>(
  rule: GameRule<Move>,
  position?: GamePosition | null,
  options?: Control | null,
): Promise<GameAnalysis<Move>> {
  const header = readHeader(rule);
  const start = readPosition(position ?? header.start);
  let firstMoves: Move[] = [];
  const source: GraphSource = {
    scoring: header.scoring,
    async explore(add, control) {
      const work = explore(rule, start, add);
      firstMoves = await runInSlices(() => work.next(), control);
    },
  };
  const { solved, positions } = await solveGraph(source, readOptions(options));
  const { value, bestMoves } = solved.solution();
  solved.close();
  return {
    firstPlayerWins: value > 0,
    // A gain of −0 would give a value of −0.
    value: value + 0,
    bestMoves: bestMoves.map((number) => firstMoves[Number(number) - 1] as Move),
    positions: positions.length,
  };
}
