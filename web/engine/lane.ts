import type { Solver } from "@wasm/lessons.js";
import type { Engine, Rules } from "./engine.js";
import { jobs, type JobName } from "./jobs.js";
import { unlessAborted, type Work } from "./slices.js";
import type { Control } from "./types.js";

export interface Task {
  rules: Rules;
  job: JobName;
  args: unknown[];
}

/** Somewhere to run tasks. Tasks on one lane take turns, and share its solvers. */
export type Lane = (task: Task, control: Control) => Promise<unknown>;

export function localLane(engine: () => Promise<Engine>): Lane {
  return async ({ rules, job, args }, control) => {
    const work = jobs[job] as (solver: Solver, ...args: unknown[]) => Work<unknown>;
    const started = await unlessAborted(engine(), control.signal);
    return started.run(rules, (solver) => work(solver, ...args), control);
  };
}

export type WorkerRequest = { id: number } & (
  { task: Task; compiled: WebAssembly.Module } | { task?: never }
);
export type WorkerReply = { id: number } & (
  | { started: true }
  | { progress: number }
  | { result: unknown }
  | { refusal: { code: string; message: string } }
  | { broken: true }
);
