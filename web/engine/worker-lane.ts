import { workerUrl } from "@engine-files";
import { StoneGameError, type StoneGameErrorCode } from "./errors.js";
import type { Lane, WorkerReply, WorkerRequest } from "./lane.js";
import { compile, hasWebAssembly } from "./load.js";
import { unlessAborted } from "./slices.js";

/** A worker whose script arrives empty, or never, reports no error. */
const patienceMs = 20_000;

/**
 * Runs tasks in a worker, which starts with the first task and stays, to keep its work.
 * Where workers are missing or blocked, or this one breaks, the tasks go to `fallback`.
 */
export function workerLane(fallback: Lane): Lane {
  const listeners = new Map<number, (reply: WorkerReply) => void>();
  let worker: Worker | null | undefined;
  let lastId = 0;

  function giveUp(): void {
    worker?.terminate();
    worker = null;
    for (const [id, listener] of listeners) listener({ id, broken: true });
  }

  function send(request: WorkerRequest): void {
    try {
      if (worker === undefined) {
        worker = new Worker(workerUrl());
        const silence = setTimeout(giveUp, patienceMs);
        worker.onerror = (event) => {
          event.preventDefault();
          giveUp();
        };
        worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
          clearTimeout(silence);
          if ("broken" in data) giveUp();
          else listeners.get(data.id)?.(data);
        };
      }
      if (worker) worker.postMessage(request);
      else giveUp();
    } catch {
      giveUp();
    }
  }

  return async (task, control) => {
    if (!hasWebAssembly()) return fallback(task, control);
    const compiled = await compile("stone-game.wasm");
    control.signal?.throwIfAborted();
    const id = ++lastId;
    const outcome = new Promise((resolve, reject) => {
      listeners.set(id, (reply) => {
        if ("result" in reply) resolve(reply.result);
        else if ("refusal" in reply)
          reject(
            new StoneGameError(reply.refusal.code as StoneGameErrorCode, reply.refusal.message),
          );
        else if ("progress" in reply) control.onProgress?.(reply.progress);
        else if (listeners.delete(id)) resolve(fallback(task, control));
      });
    });
    send({ id, task, compiled });
    try {
      return await unlessAborted(outcome, control.signal);
    } finally {
      if (listeners.delete(id)) send({ id });
    }
  };
}
