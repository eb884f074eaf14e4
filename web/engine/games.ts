// `stone-game-iv/games`: any small game, from its rule. Calls may overlap, and there is nothing to free.
import { explore, type ExploreOptions } from "./explore.js";
import { FirstMoves } from "./first-moves.js";
import { solveGraph, type GraphSource } from "./graph-game.js";
import { readOptions } from "./options.js";
import { readHeader, readPosition, readPositions, type RuleHeader } from "./read-rule.js";
import type {
  AnyGameMove,
  AnyGamePosition,
  AnyGameRule,
  GameAnalysis,
  GamePosition,
  GameRule,
  GameTabulation,
} from "./rule.js";
import { runInSlices } from "./slices.js";
import type { SolvedGraph } from "./solved-graph.js";
import type { Control } from "./types.js";

export { StoneGameError, type StoneGameErrorCode } from "./errors.js";
export type {
  AnyGameMove,
  AnyGamePosition,
  GameAnalysis,
  GameMove,
  GameOutcome,
  GamePosition,
  GameRule,
  GameScoring,
  GameSplit,
  GameTabulation,
} from "./rule.js";
export type { Control as GameOptions } from "./types.js";

/** Solves all that `roots` can reach, for as long as `read` takes. That is given the node of each root. */
async function withGraph<Result>(
  rule: AnyGameRule,
  header: RuleHeader,
  roots: AnyGamePosition[],
  options: ExploreOptions & { control: Control },
  read: (solved: SolvedGraph, nodes: number[]) => Result,
): Promise<Result> {
  let nodes: number[] = [];
  const source: GraphSource = {
    header,
    async explore(add, control) {
      const work = explore(rule, roots, add, options);
      nodes = await runInSlices(() => work.next(), control);
    },
  };
  const solved = await solveGraph(source, options.control);
  try {
    return read(solved, nodes);
  } finally {
    solved.close();
  }
}

/** Who wins from `position`, or else from the rule's start, and with which moves. */
export async function solveGame<
  Move extends AnyGameMove,
  Position extends AnyGamePosition = GamePosition,
>(
  rule: GameRule<Move, Position>,
  position?: (Position extends string ? string : GamePosition) | null,
  options?: Control | null,
): Promise<GameAnalysis<Move>> {
  const header = readHeader(rule);
  const start = readPosition(position ?? header.start, header);
  const firstMoves = new FirstMoves<Move>();
  const how = { control: readOptions(options), onFirstMove: firstMoves.add };
  return withGraph(rule, header, [start], how, (solved) =>
    solved.analysis((numbers) => firstMoves.withNumbers(numbers)),
  );
}

/** Solves many positions over one graph, and looks for a period in their values. */
export async function tabulateGame<Position extends AnyGamePosition = GamePosition>(
  rule: GameRule<AnyGameMove, Position>,
  positions: Iterable<Position extends string ? string : GamePosition>,
  options?: Control | null,
): Promise<GameTabulation> {
  const header = readHeader(rule);
  const roots = readPositions(positions, header);
  return withGraph(rule, header, roots, { control: readOptions(options) }, (solved, nodes) => {
    const { outcomes, values, nimValues, period } = solved.tabulate(nodes);
    return {
      outcomes,
      values,
      nimValues: nimValues ? Array.from(nimValues) : null,
      period: period ? { length: period.length, from: period.from } : null,
    };
  });
}
