// The call tree and the growth chart, as pictures.
import { cellColours } from "../../drawing/cell-colours.js";
import { logChart, type Series } from "../../drawing/chart.js";
import {
  bold,
  fromStart,
  label,
  rect,
  stroke,
  type Scene,
  type Shape,
} from "../../drawing/scene.js";
import type { Call, Cost, Costs, Count } from "../../engine/lessons.js";
import { letterCell } from "../../model/cell.js";
import { clamp } from "../../model/numbers.js";
import { formatCount } from "../../text/counts.js";
import { hasReturned, type Growth, type Measure, type TreeFrame } from "./frame.js";
import { text } from "./tree.en.js";

const node = { width: 38, height: 24 };
const levelHeight = 38;
const legendHeight = 30;

export interface TreeScene extends Scene {
  /** Where the newest call is, for scrolling to it. */
  focus: { x: number; y: number };
}

/** Leaves stand side by side in call order, and each caller is centred over its leaves. */
function columnsOf(calls: Call[]): { columns: number[]; leaves: number } {
  const leavesBefore = [0];
  for (const [index, call] of calls.entries())
    leavesBefore.push((leavesBefore[index] ?? 0) + (call.lastCall === index ? 1 : 0));
  const columns = calls.map(
    (call, index) => ((leavesBefore[index] ?? 0) + (leavesBefore[call.lastCall + 1] ?? 0)) / 2,
  );
  return { columns, leaves: leavesBefore.at(-1) ?? 0 };
}

/** A repeat has a dashed ring, and a memo hit a solid one. */
function ring(x: number, y: number, memoHit: boolean): Shape {
  const box = {
    x: x - node.width / 2 - 3,
    y: y - node.height / 2 - 3,
    width: node.width + 6,
    height: node.height + 6,
  };
  return rect(box, 15, undefined, memoHit ? "accent" : "muted", {
    "stroke-width": 1.5,
    ...(memoHit ? {} : { "stroke-dasharray": "3 3" }),
  });
}

export function treeScene({ calls, step }: TreeFrame, room: number): TreeScene {
  const { columns, leaves } = columnsOf(calls);
  const pitch = clamp(room / leaves, node.width + 7, 130);
  const width = Math.max(room, pitch * leaves);
  const centre = (index: number): { x: number; y: number } => ({
    x: (width - pitch * leaves) / 2 + (columns[index] ?? 0) * pitch,
    y: ((calls[index]?.depth ?? 1) - 0.5) * levelHeight,
  });
  const edges: Shape[] = [];
  const nodes: Shape[] = [];
  for (const [index, call] of calls.slice(0, step + 1).entries()) {
    const { x, y } = centre(index);
    const from = centre(call.parent);
    const onStack = step <= call.lastCall;
    const cell = letterCell(call.pile, hasReturned(call, index, step) ? call.wins : undefined);
    const colours = cellColours[cell.state];
    if (index > 0)
      edges.push(
        stroke(
          ["M", from.x, from.y, "C", from.x, y - 14, x, from.y + 14, x, y],
          onStack ? "text" : "line",
          onStack ? 2 : 1.5,
        ),
      );
    if (call.repeated) nodes.push(ring(x, y, call.memoHit));
    nodes.push(
      rect(
        { x: x - node.width / 2, y: y - node.height / 2, ...node },
        12,
        colours.fill,
        onStack ? "text" : undefined,
        { "stroke-width": index === step ? 2.5 : 1 },
      ),
      label(
        `${String(call.pile)} ${cell.label}`,
        x,
        y,
        call.pile > 99 ? 10 : 13,
        colours.text,
        bold,
      ),
    );
  }
  const height = Math.max(...calls.map(({ depth }) => depth)) * levelHeight;
  return {
    width,
    height,
    shapes: [...edges, ...nodes],
    focus: centre(step < calls.length ? step : 0),
  };
}

/** Says what the rings mean. */
export function treeLegend({ calls }: TreeFrame): Scene {
  const memo = calls.some(({ memoHit }) => memoHit);
  if (!calls.some(({ repeated }) => repeated)) return { width: 0, height: 0, shapes: [] };
  const y = legendHeight / 2 + 2;
  return {
    width: 170,
    height: legendHeight + 4,
    shapes: [
      ring(27, y, memo),
      label(text.legend[memo ? "memoHit" : "repeated"], 58, y, 13, "muted", fromStart),
    ],
  };
}

export function measured(cost: Cost, measure: Measure): Count {
  return measure === "depth" ? { digits: cost.depth, exponent: 0 } : cost[measure];
}

const lines = [
  { algorithm: "recursion", token: "loss-accent" },
  { algorithm: "memo", token: "accent", dashes: "9 6" },
  { algorithm: "table", token: "text", dashes: "0.1 5" },
] as const;

export function growthScene({ measure, costs }: Growth, width: number): Scene {
  const series = lines.map(({ algorithm, ...style }): Series => ({
    ...style,
    name: text.algorithms[algorithm],
    points: costs.map((cost, n) => {
      const { digits, exponent } = measured(cost[algorithm], measure);
      return [n, Math.log10(Math.max(1, digits)) + exponent] as const;
    }),
  }));
  return logChart(series, { name: "n", largest: costs.length - 1, log: false }, width);
}

export function describeGrowth({ measure, costs }: Growth): string {
  const last = costs.at(-1);
  if (!last) return "";
  const of = (algorithm: keyof Costs): string => formatCount(measured(last[algorithm], measure));
  return text.chart({
    measure: text.measures[measure],
    n: costs.length - 1,
    recursion: of("recursion"),
    memo: of("memo"),
    table: of("table"),
  });
}
