// The sandbox for the next run, started while the learner reads or types. A page keeps only one.
import { launch, type Launched } from "./launch.js";
import type { WorkerName } from "./protocol.js";
import { runtimes } from "./runtimes.js";

interface Spare {
  /** Its interpreter is starting or has started, and no code has had access to it. */
  launched: Promise<Launched | undefined>;
  /** Aborting it removes the sandbox. */
  lifetime: AbortController;
}

/** An idle Python holds some 100 MB, and a C++ compiler several times that. */
const idleSeconds = 120;

let spare: (Spare & { key: string }) | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

const keyOf = (worker: WorkerName, folder: URL): string => `${worker} ${folder.href}`;

function dropSpare(): void {
  clearTimeout(idleTimer);
  spare?.lifetime.abort();
  spare = undefined;
}

function restartIdleTimer(): void {
  clearTimeout(idleTimer);
  idleTimer = setTimeout(dropSpare, 1000 * idleSeconds);
}

/** Makes a worker that has finished its job the spare. */
export function keepAsSpare(
  worker: WorkerName,
  folder: URL,
  { port, lifetime }: { port: MessagePort; lifetime: AbortController },
): void {
  dropSpare();
  restartIdleTimer();
  const launched = Promise.resolve({ port, started: Promise.resolve(true) });
  spare = { key: keyOf(worker, folder), launched, lifetime };
}

/** Starts the spare, or keeps it for longer. It never downloads a runtime, which only a run may do. */
export function prepareSpare(worker: WorkerName, folder: URL): void {
  const key = keyOf(worker, folder);
  if (spare?.key !== key) dropSpare();
  if (!spare && !runtimes[worker].isDownloaded()) return;
  restartIdleTimer();
  if (spare) return;
  const lifetime = new AbortController();
  // If this fails, the run opens its own, and reports what is wrong.
  const launched = launch(worker, folder, lifetime.signal).catch(() => undefined);
  spare = { key, launched, lifetime };
}

/** Hands the spare over, if it fits. */
export function takeSpare(worker: WorkerName, folder: URL): Spare | undefined {
  const taken = spare?.key === keyOf(worker, folder) ? spare : undefined;
  if (taken) spare = undefined;
  dropSpare();
  return taken;
}
