// The worker's script. A request with a task starts it; one without cancels it.
import create from "@wasm/core.js";
import { Engine, sharedEngine } from "./engine.js";
import { StoneGameError } from "./errors.js";
import { localLane, type Lane, type WorkerReply, type WorkerRequest } from "./lane.js";

const running = new Map<number, AbortController>();
let lane: Lane | undefined;

function reply(message: WorkerReply, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

async function handle(request: WorkerRequest): Promise<void> {
  const { id } = request;
  if (!request.task) {
    running.get(id)?.abort();
    return;
  }
  lane ??= localLane(sharedEngine(() => Engine.start(create, request.compiled)));
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const onProgress = (progress: number): void => {
      reply({ id, progress });
    };
    const result = await lane(request.task, { signal: controller.signal, onProgress });
    reply({ id, result }, result instanceof Uint32Array ? [result.buffer] : []);
  } catch (error) {
    if (error instanceof StoneGameError)
      reply({ id, refusal: { code: error.code, message: error.message } });
    else if (!controller.signal.aborted) reply({ id, broken: true });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => void handle(data));
addEventListener("messageerror", () => {
  reply({ id: 0, broken: true });
});
reply({ id: 0, started: true });
