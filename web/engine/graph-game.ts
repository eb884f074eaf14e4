// Hands a user's game to C++ as a graph, and has it solved there.
import type { Graph, MainModule } from "@wasm/games.js";
import type { Engine } from "./engine.js";
import type { GraphPart } from "./explore.js";
import { gamesEngine } from "./games-module.js";
import { quote, RuleError } from "./rule-error.js";
import type { GamePosition, GameScoring } from "./rule.js";
import { unlessAborted, untilDone } from "./slices.js";
import { SolvedGame } from "./solved-game.js";
import type { Control } from "./types.js";

export interface GraphSource {
  scoring: GameScoring;
  explore(add: (part: GraphPart) => void, control: Control): Promise<unknown>;
  /** The order in which to fill the table, as far as the moves allow it. */
  preferredOrder?(positions: GamePosition[]): number[];
}

/** In `solved`, a position is one number: its index in `positions`. */
export interface SolvedGraph {
  solved: SolvedGame;
  positions: GamePosition[];
}

const scoringNames = {
  "last-move-wins": "lastMoveWins",
  "last-move-loses": "lastMoveLoses",
  lead: "lead",
} as const;
/** Calling the rule takes nearly all the time. */
const shares = { explored: 0.9, sorted: 0.97 };
const longestCycleShown = 10;

/** For a stage of the work, which takes the progress from `from` to `to`. */
const stageOf = ({ signal, onProgress }: Control, from: number, to: number): Control => ({
  signal,
  onProgress: (done) => onProgress?.(done < 1 ? from + done * (to - from) : to),
});

function cycleError(cycle: GamePosition[]): RuleError {
  const steps = cycle.slice(0, longestCycleShown).map(quote);
  const [position = ""] = steps;
  if (cycle.length > steps.length) steps.splice(-1, 1, "…", quote(cycle.at(-1)));
  return new RuleError({ kind: "cycle", position, item: [...steps, position].join(" → ") });
}

async function openSorted(
  engine: Engine<MainModule>,
  graph: Graph,
  positions: GamePosition[],
  source: GraphSource,
  control: Control,
): Promise<SolvedGame> {
  const preferred = source.preferredOrder?.(positions) ?? [];
  const sort = engine.guarded((module) => new module.TopologicalSort(graph, preferred));
  try {
    await engine.run(
      untilDone(() => sort.advance()),
      control,
    );
    const cycle = Array.from(sort.cycle(), (node) => positions[node] as GamePosition);
    if (cycle.length > 0) throw cycleError(cycle);
    const native = engine.guarded((module) =>
      module.openGraph(graph, sort, module.GraphScoring[scoringNames[source.scoring]]),
    );
    return new SolvedGame(engine, native, source.scoring === "lead" ? "lead" : "winLoss", []);
  } finally {
    if (!engine.crashed) sort.delete();
  }
}

export async function solveGraph(source: GraphSource, control: Control): Promise<SolvedGraph> {
  const engine = await unlessAborted(gamesEngine(), control.signal);
  const graph = engine.guarded((module) => new module.Graph());
  const positions: GamePosition[] = [];
  const add = (part: GraphPart): void => {
    positions.push(...part.positions);
    engine.guarded(() => graph.add(part.moveCounts, part.targets, part.gains));
  };
  try {
    await source.explore(add, stageOf(control, 0, shares.explored));
    const sorting = stageOf(control, shares.explored, shares.sorted);
    const game = await openSorted(engine, graph, positions, source, sorting);
    return { solved: await game.solved(stageOf(control, shares.sorted, 1)), positions };
  } finally {
    if (!engine.crashed) graph.delete();
  }
}
