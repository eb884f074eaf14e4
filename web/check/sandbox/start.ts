// The one way to get a sandbox whose interpreter is up, for a solution or for a rule.
import { unlessAborted } from "../../engine/slices.js";
import { isOpen } from "./frame.js";
import { launch } from "./launch.js";
import { startLimitSeconds } from "./limits.js";
import type { WorkerName } from "./protocol.js";
import { runtimes } from "./runtimes.js";
import { takeSpare } from "./spare.js";
import { Unavailable } from "./unavailable.js";

export type Progress =
  { stage: "downloading"; fraction: number } | { stage: "starting" | "running" };

export interface StartOptions {
  /** The folder of the library's script, where the sandbox's pages, `python/` and `cpp/` lie. */
  folder: URL;
  /** Removes the sandbox, during its start or after it. */
  signal: AbortSignal;
  onProgress?: ((progress: Progress) => void) | undefined;
}

function startsInTime(started: Promise<boolean>, signal: AbortSignal): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout>;
  const late = new Promise<false>((resolve) => {
    timer = setTimeout(() => resolve(false), 1000 * startLimitSeconds);
  });
  return unlessAborted(Promise.race([started, late]), signal).finally(() => clearTimeout(timer));
}

/** Undefined if the interpreter would not start. */
async function startOnce(
  worker: WorkerName,
  { folder, signal, onProgress }: StartOptions,
): Promise<MessagePort | undefined> {
  signal.throwIfAborted();
  const spare = takeSpare(worker, folder);
  const lifetime = spare?.lifetime ?? new AbortController();
  signal.addEventListener("abort", () => lifetime.abort(), { signal: lifetime.signal });
  const onDownload = (fraction: number): void => onProgress?.({ stage: "downloading", fraction });
  try {
    const ahead = await spare?.launched;
    const { port, started } =
      ahead && isOpen(ahead.port)
        ? ahead
        : await launch(worker, folder, lifetime.signal, onDownload);
    signal.throwIfAborted();
    onProgress?.({ stage: "starting" });
    if (await startsInTime(started, signal)) return port;
  } catch (error) {
    lifetime.abort();
    throw error;
  }
  lifetime.abort();
  runtimes[worker].forget(folder);
  return undefined;
}

/** A runtime may be large, so a page fetches it again unasked only once. */
const retried = new Set<WorkerName>();

/**
 * The port to a worker that no code has had access to. It answers requests until `signal` aborts. Rejects
 * with an `Unavailable`, or because of the abort.
 */
export async function startSandbox(
  worker: WorkerName,
  options: StartOptions,
): Promise<MessagePort> {
  const port = await startOnce(worker, options);
  if (port) return port;
  if (retried.has(worker)) throw new Unavailable(runtimes[worker].failure);
  // The HTTP cache may hold a damaged file, which a reload of the page would not replace.
  retried.add(worker);
  return startSandbox(worker, options);
}
