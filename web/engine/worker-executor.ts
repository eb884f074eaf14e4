// Runs tasks in a worker, which starts with the first task and ends after it has been idle for a
// while. Where workers are missing or blocked, or this one breaks, the tasks go to another
// executor.
import { loadChunk } from "./chunks.js";
import { loadCoreBinary } from "./core-module.js";
import { errorOf } from "./error-values.js";
import type { Executor, Task } from "./executor.js";
import { pinnedGames } from "./pins.js";
import { unlessAborted } from "./slices.js";
import { hasWebAssembly } from "./start-engine.js";
import type { Control } from "./types.js";
import type { TaskReply, WorkerReply, WorkerRequest } from "./worker-messages.js";

const idleMs = 30_000;

/** A lazy chunk, since it holds the worker's whole script where the build inlines that. */
const startWorker = (): Promise<Worker | undefined> =>
  loadChunk("start-worker", () => import("./start-worker.js")).then(
    (chunk) => chunk.startWorker(),
    () => undefined,
  );

export class WorkerExecutor {
  /** Stays set after the worker fails, so that no other is tried. */
  #started: Promise<void> | undefined;
  #worker: Worker | undefined;
  readonly #listeners = new Map<number, (reply: TaskReply) => void>();
  /** The running tasks, and the callers of `keepAlive`. */
  readonly #users = new Set<object>();
  #resumable = false;
  #idleTimer: number | undefined;
  #lastId = 0;

  constructor(private readonly fallback: Executor) {}

  /** Keeps the worker, whenever there is one, until the returned function is called. */
  keepAlive(): () => void {
    const user = {};
    this.#users.add(user);
    this.#endWhenIdle();
    return () => {
      if (this.#users.delete(user)) this.#endWhenIdle();
    };
  }

  run(task: Task, control: Control): Promise<unknown> {
    if (!hasWebAssembly()) return this.fallback(task, control);
    return this.#run(task, control).finally(this.keepAlive());
  }

  async #run(task: Task, control: Control): Promise<unknown> {
    const [compiled] = await unlessAborted(
      Promise.all([loadCoreBinary(), (this.#started ??= this.#start())]),
      control.signal,
    );
    if (!this.#worker) return this.fallback(task, control);
    const id = ++this.#lastId;
    const outcome = new Promise((resolve, reject) => {
      this.#listeners.set(id, (reply) => {
        if ("result" in reply) resolve(reply.result);
        else if ("error" in reply) reject(errorOf(reply.error));
        else if ("progress" in reply) control.onProgress?.(reply.progress);
        else if (this.#listeners.delete(id)) resolve(this.fallback(task, control));
      });
    });
    this.#send({ id, task, compiled, pinned: pinnedGames() });
    try {
      return await unlessAborted(outcome, control.signal);
    } finally {
      if (this.#listeners.delete(id)) this.#send({ id });
    }
  }

  async #start(): Promise<void> {
    const worker = (this.#worker = await startWorker());
    if (!worker) return;
    worker.onerror = (event) => {
      event.preventDefault();
      this.#giveUp();
    };
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      if ("broken" in data) this.#giveUp();
      else if ("id" in data) this.#listeners.get(data.id)?.(data);
      else if ("resumable" in data) {
        this.#resumable = data.resumable;
        this.#endWhenIdle();
      }
    };
    this.#endWhenIdle();
  }

  #send(request: WorkerRequest): void {
    try {
      this.#worker?.postMessage(request);
    } catch {
      this.#giveUp();
    }
  }

  #giveUp(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [id, listener] of this.#listeners) listener({ id, broken: true });
  }

  #endWhenIdle(): void {
    clearTimeout(this.#idleTimer);
    if (!this.#worker || this.#users.size > 0 || this.#resumable) return;
    this.#idleTimer = setTimeout(() => {
      this.#worker?.terminate();
      this.#worker = this.#started = undefined;
    }, idleMs);
  }
}
