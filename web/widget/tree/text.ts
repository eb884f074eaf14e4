import type { Call, Cost } from "../../engine/lessons.js";
import { countOf, formatCount, formatNumber as num } from "../../model/words.js";

const wins = ({ pile }: Call): string => `wins(${num(pile)})`;
const value = (call: Call): string => (call.wins ? "a win" : "a loss");

function outcome(call: Call, leaf: boolean): string {
  if (call.memoHit) return ` The memo has it: ${value(call)}, with no more calls.`;
  if (leaf) return ` There is no move: ${value(call)}.`;
  return call.repeated ? " That pile was solved before, and is now solved again." : "";
}

export const text = {
  algorithm: "Algorithm",
  algorithms: { recursion: "Recursion", memo: "With a memo", table: "Table" },
  titles: { recursion: "Plain recursion", memo: "Recursion with a memo", table: "The table" },
  title: (algorithm: string, n: number): string => `${algorithm} on ${countOf(n, "stone")}`,
  firstCall: (call: Call, leaf: boolean): string =>
    `The run starts with ${wins(call)}.${leaf ? outcome(call, leaf) : " It tries its moves from the smallest."}`,
  call: (caller: Call, call: Call, leaf: boolean, again: boolean): string =>
    `${again ? "The last try left a win, so " : ""}${wins(caller)} takes ${num(caller.pile - call.pile)} and calls ${wins(call)}.${outcome(call, leaf)}`,
  finished: (root: Call, calls: number, repeats: number, memo: boolean): string =>
    `${wins(root)} returns ${value(root)} after ${countOf(calls, "call")}. ${memo ? `The memo answered ${num(repeats)} of them` : `Repeats of a pile already solved: ${num(repeats)}`}.`,
  tooBig: (cost: Cost): string =>
    `This tree has ${formatCount(cost.calls)} calls and is ${num(cost.depth)} deep: too much to draw, so it is counted.`,
  tree: "Call tree",
  treeSoFar: (piles: number[]): string =>
    `Call tree. The piles called so far, in order: ${piles.join(", ")}.`,
  legend: { repeated: "solved again", memoHit: "memo hit" },
  costs: (n: number): string => `The cost of ${countOf(n, "stone")}`,
  measure: "Measure",
  measures: { lookUps: "Look-ups", calls: "Calls", depth: "Stack depth" },
  deepStack: (depth: number): string =>
    `Even with a memo, the stack is ${num(depth)} calls deep. Python's default recursion limit is 1,000, and with lru_cache Python 3.11 already fails near n = 500 in the classic game; the point varies by version and judge. The table needs no stack.`,
  growth: "Growth on a log scale",
  chart: (measure: string, n: number, values: string[]): string =>
    `${measure} against n, on a log scale. At n = ${num(n)}: ${values.join("; ")}.`,
};
