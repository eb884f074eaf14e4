import type { ErrorValue } from "./error-values.js";
import type { Task } from "./executor.js";
import type { Rules } from "./rules.js";

/** A request with a task starts it, and one without cancels it. */
export type WorkerRequest = { id: number } & (
  { task: Task; compiled: WebAssembly.Module; pinned: Rules[] } | { task?: never }
);

export type TaskReply = { id: number } & (
  { progress: number } | { result: unknown } | { error: ErrorValue } | { broken: true }
);

export type WorkerReply =
  | TaskReply
  /** The first message, which shows that the script runs. */
  | { started: true }
  /** After each task: whether the worker has cancelled work that a later task can resume. */
  | { resumable: boolean };
