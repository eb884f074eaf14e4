// Hands a user's game to C++ as a graph, and has it solved there.
import type { Graph, MainModule, SolvedGraph as NativeGraph } from "@wasm/games.js";
import type { Engine } from "./engine.js";
import type { GraphBatch } from "./explore.js";
import { gamesEngine } from "./games-module.js";
import type { RuleHeader } from "./read-rule.js";
import { quote, RuleError } from "./rule-error.js";
import type { AnyGamePosition } from "./rule.js";
import { unlessAborted, untilDone } from "./slices.js";
import { SolvedGraph } from "./solved-graph.js";
import type { Control } from "./types.js";

export interface GraphSource {
  header: RuleHeader;
  explore(add: (batch: GraphBatch) => void, control: Control): Promise<unknown>;
  /** The order in which to fill the table, as far as the moves allow it. */
  preferredOrder?(positions: AnyGamePosition[]): number[];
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

function cycleError(kind: "cycle" | "parts-cycle", cycle: unknown[]): RuleError {
  const steps = cycle.slice(0, longestCycleShown).map(quote);
  const [position = ""] = steps;
  if (cycle.length > steps.length) steps.splice(-1, 1, "…", quote(cycle.at(-1)));
  return new RuleError({ kind, position, item: [...steps, position].join(" → ") });
}

async function openSorted(
  engine: Engine<MainModule>,
  graph: Graph,
  positions: AnyGamePosition[],
  source: GraphSource,
  control: Control,
): Promise<NativeGraph> {
  const { scoring, repetition } = source.header;
  if (graph.hasSums() && graph.hasEndings()) throw new RuleError({ kind: "parts-result" });
  const preferred = source.preferredOrder?.(positions) ?? [];
  const sort = engine.guarded((module) => new module.TopologicalSort(graph, preferred));
  try {
    await engine.run(
      untilDone(() => sort.advance()),
      control,
    );
    const cycle = Array.from(sort.cycle(), (node) => positions[node]);
    if (cycle.length > 0 && graph.hasSums()) throw cycleError("parts-cycle", cycle);
    if (cycle.length > 0 && !repetition) throw cycleError("cycle", cycle);
    return engine.guarded(
      (module) => new module.SolvedGraph(graph, sort, module.GraphScoring[scoringNames[scoring]]),
    );
  } finally {
    if (!engine.crashed) sort.delete();
  }
}

export async function solveGraph(source: GraphSource, control: Control): Promise<SolvedGraph> {
  const engine = await unlessAborted(gamesEngine(), control.signal);
  const graph = engine.guarded((module) => new module.Graph());
  const positions: AnyGamePosition[] = [];
  const add = (batch: GraphBatch): void => {
    positions.push(...batch.positions);
    engine.guarded(() => {
      graph.add(batch.wordCounts, batch.words, batch.gains);
      for (const { node, outcome } of batch.endings) graph.end(node, outcome);
    });
  };
  try {
    await source.explore(add, stageOf(control, 0, shares.explored));
    const sorting = stageOf(control, shares.explored, shares.sorted);
    const native = await openSorted(engine, graph, positions, source, sorting);
    const scoring = source.header.scoring === "lead" ? "lead" : "winLoss";
    const solved = new SolvedGraph(engine, native, scoring, positions);
    await solved.solved(stageOf(control, shares.sorted, 1));
    const overflow = native.overflow();
    if (overflow === undefined) return solved;
    solved.close();
    throw new RuleError({ kind: "overflow", position: quote(positions[overflow]) });
  } finally {
    if (!engine.crashed) graph.delete();
  }
}
