// What the call tree shows at one step.
import type { Call, Costs } from "../../engine/lessons.js";
import type { Running } from "../../model/listing.js";
import { sentences } from "../../text/format.js";
import type { Listed } from "../shared/code-panel.js";
import type { TableFrame } from "../shared/table-frame.js";
import type { Frame } from "../shared/view-kind.js";
import { text } from "./tree.en.js";

export type Measure = keyof typeof text.measures;

export interface Growth {
  measure: Measure;
  /** For each pile from 0 on. */
  costs: Costs[];
}

export interface TreeFrame extends Frame, Listed {
  title: string;
  /** The table algorithm has a table instead of calls. */
  table?: TableFrame;
  /** Empty when the tree is too big to draw. */
  calls: Call[];
  /** The index of the newest call; `calls.length` once all have returned. */
  step: number;
  costs: Costs;
  growth: Growth;
}

/** Whether a call has its answer by `step`. One that makes no calls has it at once. */
export function hasReturned(call: Call, index: number, step: number): boolean {
  return call.lastCall < step || (index === step && call.lastCall === index);
}

function outcome({ wins, memoHit, repeated }: Call, leaf: boolean): string | false {
  const value = wins ? "win" : "loss";
  if (memoHit) return text.memoHit[value];
  return leaf ? text.noMove[value] : repeated && text.solvedAgain;
}

export function describeCall(
  calls: Call[],
  step: number,
  memo: boolean,
): Running & { narration: string } {
  const call = calls[step] ?? calls[0];
  const caller = call && calls[call.parent];
  if (!call || !caller) return { narration: "", line: "", variables: [] };
  const { pile } = call;
  if (step === calls.length) {
    const repeats = calls.filter(({ repeated }) => repeated).length;
    return {
      narration: sentences(
        text.returns[call.wins ? "win" : "loss"]({ pile, count: calls.length }),
        (memo ? text.memoAnswered : text.repeats)({ repeats }),
      ),
      line: "return",
      variables: [`calls = ${String(calls.length)}`],
    };
  }
  const leaf = call.lastCall === step;
  const say = step === 0 ? text.firstCall : call.parent === step - 1 ? text.call : text.callAgain;
  return {
    narration: sentences(
      say({ caller: caller.pile, take: caller.pile - pile, pile }),
      outcome(call, leaf) || (step === 0 && text.triesMoves),
    ),
    line: call.memoHit ? "hit" : leaf ? (call.wins ? "misere" : "loss") : "try",
    variables: [
      `i = ${String(pile)}`,
      `depth = ${String(call.depth)}`,
      `calls = ${String(step + 1)}`,
    ],
  };
}
