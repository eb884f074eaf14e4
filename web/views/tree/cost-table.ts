// What the three algorithms cost, in words and figures.
import { textWidth } from "../../drawing/measure.js";
import type { Costs } from "../../engine/lessons.js";
import { settingTable } from "../../model/setting-table.js";
import { formatCount } from "../../text/counts.js";
import { measured } from "./scenes.js";
import { text } from "./tree.en.js";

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

/** The width that the table needs if it breaks its lines at every space. */
export function leastWidth({ columns, rows }: CostTable): number {
  const headings = ["", ...columns];
  const widest = (cell = "", strong: boolean): number =>
    Math.max(...cell.split(" ").map((word) => textWidth(word, 14, strong)));
  return headings
    .map((heading, at) =>
      Math.max(widest(heading, true), ...rows.map((row) => widest(row[at], at === 0))),
    )
    .reduce((sum, width) => sum + width + 8, 0);
}
