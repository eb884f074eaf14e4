// A user's game, solved. cpp/graph says what each field and method means.
import type {
  ObservedPeriod,
  SolvedGraph as NativeGraph,
  Tabulation as NativeTabulation,
} from "@wasm/games.js";
import type { Engine } from "./engine.js";
import { outcomes } from "./read-rule.js";
import type { AnyGameMove, AnyGamePosition, GameAnalysis, GameOutcome } from "./rule.js";
import { SolvedGame, type MatchPosition } from "./solved-game.js";

export type { ObservedPeriod };

export interface Tabulation extends Omit<NativeTabulation, "outcomes"> {
  outcomes: GameOutcome[];
}

/** C++ knows a position as a node, which is its index in `positions`. The start is node 0. */
export class SolvedGraph extends SolvedGame {
  constructor(
    engine: Engine<unknown>,
    private readonly graph: NativeGraph,
    scoring: "winLoss" | "lead",
    readonly positions: AnyGamePosition[],
  ) {
    super(engine, graph, scoring, []);
  }

  get hasSums(): boolean {
    return this.graph.hasSums();
  }

  get hasEndings(): boolean {
    return this.graph.hasEndings();
  }

  get hasCycle(): boolean {
    return this.graph.hasCycle();
  }

  get hasDraws(): boolean {
    return this.graph.hasDraws();
  }

  get tolerance(): number {
    return this.graph.tolerance();
  }

  /** The nodes in the order in which they were settled. */
  get order(): number[] {
    return [...this.graph.order()];
  }

  at(node: number): MatchPosition {
    return this.graph.at(node) as MatchPosition;
  }

  nimSum(nodes: ArrayLike<number>): number {
    return this.graph.nimSum(nodes);
  }

  tabulate(nodes: number[]): Tabulation {
    const table = this.graph.tabulate(nodes);
    return { ...table, outcomes: Array.from(table.outcomes, (at) => outcomes[at] as GameOutcome) };
  }

  sample(nodes: number[], count: number): number[] {
    return [...this.graph.sample(nodes, count)];
  }

  /** Requires that the start reaches every node. `movesWith` gives the first moves with these numbers. */
  analysis<Move extends AnyGameMove>(movesWith: (numbers: number[]) => Move[]): GameAnalysis<Move> {
    const { value, bestMoves } = this.solution();
    const table = this.tabulate([0]);
    const outcome = table.outcomes[0] as GameOutcome;
    return {
      firstPlayerWins: outcome === "win",
      outcome,
      value,
      nimValue: table.nimValues?.[0] ?? null,
      bestMoves: movesWith(bestMoves.map(Number)),
      positions: this.positions.length,
    };
  }
}
