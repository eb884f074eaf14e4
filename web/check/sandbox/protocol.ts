// What passes between the page and the sandbox.

import type { Answer, Argument } from "../../games/judge.js";
import type { Edit } from "../repair/edit.js";
import type { Runnable } from "../source/recognise.js";
import type { Value } from "./recording.js";
import type { RuleLanguage } from "./rule-protocol.js";

/** A file in web/check/workers. The build makes a sandbox page of each. */
export type WorkerName = Runnable | `${RuleLanguage}-rule`;

/** What to ask of a solution. */
export interface Task {
  /** The judge's name for the function. Code that has no such name is searched for its own. */
  method: string;
  /** The arguments of each call, in the order to try them. */
  inputs: readonly (readonly Argument[])[];
  watch?: Watch | undefined;
}

/** Asks for a recording of one call: the first that goes wrong, or else `inputs[sample]`. */
export interface Watch {
  /** The right answers to the first inputs. */
  expected: readonly Answer[];
  tolerance?: number | undefined;
  sample: number;
  /** How many right answers come before that recording, if the caller may not wait for them all. */
  sampleAfter?: number;
  /** After a wrong answer the run finishes early: at this many answers, or this much later. */
  enough?: { answers: number; ms: number };
}

export interface Case {
  input: readonly Argument[];
  expected: Answer;
  tolerance?: number | undefined;
  /** A wrong answer to it is no fault, but code that gets it right is preferred. */
  isOptional?: boolean | undefined;
}

/** Asks for a repair of a solution. */
export interface SearchTask {
  method: string;
  /** The smallest first. */
  cases: Case[];
  /** The index of the first that the code gets wrong. */
  failing: number;
  seconds: number;
}

export type Returned = Value;

export const failureKinds = [
  "syntax",
  "no-function",
  "exception",
  "stack-overflow",
  "memory",
  "missing-module",
  "missing-library",
  "compile",
  "index",
  "overflow",
  "division",
  "no-return",
  "uninitialised",
] as const;

export interface Failure {
  kind: (typeof failureKinds)[number];
  /** The language's own words. For "missing-library", the library's name. */
  message: string;
  /** The line of the paste, from 1, where it is known. */
  line?: number | undefined;
}

/** An interpreter's files by name. Not as blobs, which WebKit's sandboxed workers cannot read. */
export type Files = Record<string, ArrayBuffer>;

/** A worker is sent its `Files` first, and answers with this. Only then does it take requests. */
export type StartReport = "started" | "broken";

/** A worker takes another job after it has reported "finished", or "failed" if its runtime is isolated. */
export type Job = (Task | SearchTask) & { source: string };

export type Report =
  /** Code that needs compiling has been compiled by now. */
  | { type: "found"; name: string }
  | { type: "printed"; text: string }
  /** The code's top level has run, and the calls begin. */
  | { type: "loaded" }
  | { type: "returned"; value: Returned }
  | { type: "failed"; failure: Failure }
  | { type: "finished" }
  /** The best repair so far. */
  | { type: "candidate"; edits: Edit[] }
  /** A recording follows the next report. */
  | { type: "recording" }
  | { type: "recorded"; index: number; json: string };
