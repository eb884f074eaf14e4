// The worker's script.
import create from "@wasm/core.js";
import { Engine, shared } from "./engine.js";
import { valueOf } from "./error-values.js";
import { StoneGameError } from "./errors.js";
import { localExecutor, type Task } from "./executor.js";
import { pin } from "./pins.js";
import { keyOf } from "./rules.js";
import { Solvers } from "./solvers.js";
import type { WorkerReply, WorkerRequest } from "./worker-messages.js";

const running = new Map<number, AbortController>();
/** For each game with cancelled work, the largest size that was asked for and not reached. */
const unfinished = new Map<string, number>();
let releases: (() => void)[] = [];
let compiled: WebAssembly.Module;
let solvers: Solvers | undefined;

const executor = localExecutor(
  shared(async () => (solvers = new Solvers(await Engine.start(create, compiled)))),
);

function reply(message: WorkerReply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function reportResumable({ rules, size }: Task, cancelled: boolean): void {
  const key = keyOf(rules);
  const wanted = unfinished.get(key) ?? 0;
  if (cancelled) unfinished.set(key, Math.max(wanted, size));
  else if (size >= wanted) unfinished.delete(key);
  for (const game of unfinished.keys()) if (!solvers?.has(game)) unfinished.delete(game);
  reply({ resumable: unfinished.size > 0 });
}

async function run(id: number, task: Task): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    const result = await executor(task, {
      signal,
      onProgress: (progress) => reply({ id, progress }),
    });
    reply({ id, result }, result instanceof Uint32Array ? [result.buffer] : []);
  } catch (error) {
    if (error instanceof StoneGameError) reply({ id, error: valueOf(error) });
    else if (!signal.aborted) reply({ id, broken: true });
  }
  running.delete(id);
  reportResumable(task, signal.aborted);
}

addEventListener("message", ({ data: request }: MessageEvent<WorkerRequest>) => {
  if (request.task) {
    // Only a task can evict a solver, so it is enough to update the pins when a task arrives.
    for (const release of releases) release();
    releases = request.pinned.map(pin);
    compiled = request.compiled;
    void run(request.id, request.task);
  } else {
    running.get(request.id)?.abort();
  }
});
addEventListener("messageerror", () => reply({ id: 0, broken: true }));
reply({ started: true });
