// Tries one variant of a learner's code on test cases, within a count of steps.
import type { Argument } from "../../games/judge.js";
import { isRight } from "../source/answer.js";
import type { Case, Returned } from "../sandbox/protocol.js";

/** A step is one round of a loop, or one call. */
export type Attempt =
  | { ending: "returned"; value: Returned; steps: number }
  /** It needed more steps or a deeper stack than it was given. */
  | { ending: "stopped" }
  | { ending: "failed" };

/** Calls a variant that is loaded with globals of its own, and with no prints. It never throws. */
export type Variant = (input: readonly Argument[], mostSteps: number) => Attempt;

export interface MeasuredCase extends Case {
  mostSteps: number;
  /** Whether the learner's own code gets it right. */
  wasRight: boolean;
}

/** For the learner's code on all cases. The full run that confirms a repair covers the rest. */
const measuringMs = 200;
/** For a number, or the length of a row. A fault nearly always shows on a small input. */
const largestInput = 200;
const mostMeasuredSteps = 1_000_000;
/** A repair may do far more work than the faulty code, which often leaves its loop too soon. */
const stepsAllowed = { least: 1_000, times: 30 };

const passes = (attempt: Attempt, { expected, tolerance }: Case): boolean =>
  attempt.ending === "returned" && isRight(attempt.value, expected, tolerance);

const isSmall = ({ input }: Case): boolean =>
  input.every((each) => (typeof each === "number" ? each : each.length) <= largestInput);

/** The cases that are cheap enough to search with, the smallest first, and always `failing`. */
export function measure(original: Variant, cases: Case[], failing: number): MeasuredCase[] {
  const deadline = performance.now() + measuringMs;
  let steps = 0;
  return cases.flatMap((each, index) => {
    if (index !== failing && (!isSmall(each) || performance.now() > deadline)) return [];
    const attempt = original(each.input, mostMeasuredSteps);
    if (attempt.ending !== "returned") return [];
    // The sum so far, because code with a cache of its own may have done this case's work earlier.
    steps += attempt.steps;
    const mostSteps = stepsAllowed.least + stepsAllowed.times * steps;
    return { ...each, mostSteps, wasRight: passes(attempt, each) };
  });
}

export interface Trial {
  /** How many cases it got right before anything else happened. */
  passed: number;
  /** A variant that was only stopped, or wrong on an optional case, may still be a repair. */
  isRefuted: boolean;
}

export function tryCases(variant: Variant, cases: MeasuredCase[], deadline: number): Trial {
  for (const [passed, each] of cases.entries()) {
    if (performance.now() > deadline) return { passed, isRefuted: false };
    const attempt = variant(each.input, each.mostSteps);
    if (!passes(attempt, each))
      return { passed, isRefuted: attempt.ending !== "stopped" && !each.isOptional };
  }
  return { passed: cases.length, isRefuted: false };
}

/** How many of the cases it gets right. Code that fails or runs on is given up at once. */
export function countRight(variant: Variant, cases: MeasuredCase[]): number {
  let right = 0;
  for (const each of cases) {
    const attempt = variant(each.input, each.mostSteps);
    if (attempt.ending !== "returned") return 0;
    right += Number(passes(attempt, each));
  }
  return right;
}
