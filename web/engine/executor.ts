import { jobs, type JobName } from "./jobs.js";
import { pin } from "./pins.js";
import type { Rules } from "./rules.js";
import { unlessAborted, type Work } from "./slices.js";
import type { Solver, Solvers } from "./solvers.js";
import type { Control } from "./types.js";

export interface Task {
  rules: Rules;
  /** The job needs the piles up to this one. */
  size: number;
  job: JobName;
  args: unknown[];
}

/**
 * Runs tasks, on this thread or in a worker. Tasks on one executor take turns, and share its
 * solvers.
 */
export type Executor = (task: Task, control: Control) => Promise<unknown>;

export function localExecutor(start: () => Promise<Solvers>): Executor {
  return async ({ rules, job, args }, control) => {
    const work = jobs[job] as (solver: Solver, ...args: unknown[]) => Work<unknown>;
    const solvers = await unlessAborted(start(), control.signal);
    const solver = solvers.get(rules);
    return solvers.engine.run(work(solver, ...args), control).finally(pin(rules));
  };
}
