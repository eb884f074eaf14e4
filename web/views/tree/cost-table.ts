// What the three algorithms cost, in words and figures.
import type { Costs } from "../../engine/lessons.js";
import { settingTable } from "../../model/setting-table.js";
import { formatCount } from "../../text/counts.js";
import { measured } from "./scenes.js";
import { text } from "./text.js";

/** About the depth at which Python's stack overflows, at two frames a call. */
const deepStack = 400;

interface CostTable {
  caption: string;
  columns: string[];
  /** Each starts with its name. */
  rows: string[][];
  warning: string;
}

export function costTable(costs: Costs, n: number): CostTable {
  const algorithms = settingTable.algorithm.choices;
  const { depth } = costs.memo;
  return {
    caption: text.costs({ count: n }),
    columns: algorithms.map((algorithm) => text.algorithms[algorithm]),
    rows: (["calls", "lookUps", "depth"] as const).map((measure) => [
      text.measures[measure],
      ...algorithms.map((algorithm) => formatCount(measured(costs[algorithm], measure))),
    ]),
    warning: depth > deepStack ? text.deepStack({ depth }) : "",
  };
}
