// What the call tree shows at one step.
import type { Call, Costs } from "../../engine/lessons.js";
import { text } from "./text.js";

export type Measure = keyof typeof text.measures;

export interface Growth {
  measure: Measure;
  /** For each pile from 0 on. */
  costs: Costs[];
}

export interface TreeFrame {
  view: "tree";
  title: string;
  narration: string;
  /** Empty when the tree is too big to draw, or hidden. */
  calls: Call[];
  /** The index of the newest call; `calls.length` once all have returned. */
  step: number;
  growth: Growth;
  line: string;
  variables: string[];
}

/** Whether a call has its answer by `step`. One that makes no calls has it at once. */
export function hasReturned(call: Call, index: number, step: number): boolean {
  return call.lastCall < step || (index === step && call.lastCall === index);
}

export function describeCall(
  calls: Call[],
  step: number,
  memo: boolean,
): Pick<TreeFrame, "narration" | "line" | "variables"> {
  const call = calls[step] ?? calls[0];
  const caller = call && calls[call.parent];
  if (!call || !caller) return { narration: "", line: "", variables: [] };
  if (step === calls.length) {
    const repeats = calls.filter(({ repeated }) => repeated).length;
    return {
      narration: text.finished(call, calls.length, repeats, memo),
      line: "return",
      variables: [`calls = ${String(calls.length)}`],
    };
  }
  const leaf = call.lastCall === step;
  return {
    narration:
      step === 0
        ? text.firstCall(call, leaf)
        : text.call(caller, call, leaf, call.parent !== step - 1),
    line: call.memoHit ? "hit" : leaf ? (call.wins ? "misere" : "loss") : "try",
    variables: [
      `i = ${String(call.pile)}`,
      `depth = ${String(call.depth)}`,
      `calls = ${String(step + 1)}`,
    ],
  };
}
