// The sandbox for the next run, started while the learner reads or types. A page keeps only one.
import { openSandbox } from "./open-sandbox.js";
import type { Files } from "./protocol.js";
import { downloadedPython } from "../python/download.js";
import type { Interpreted } from "../source/recognise.js";

export interface Sandbox {
  /** Its interpreter is starting or has started, and no code has run in it. */
  port: Promise<MessagePort | undefined>;
  /** Aborting it removes the sandbox. */
  lifetime: AbortController;
}

/** An idle Python holds some 100 MB. */
const idleSeconds = 120;

let spare: (Sandbox & { key: string }) | undefined;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

const keyOf = (language: Interpreted, folder: URL): string => `${language} ${folder.href}`;

function dropSpare(): void {
  clearTimeout(idleTimer);
  spare?.lifetime.abort();
  spare = undefined;
}

/** Starts the spare, or keeps it for longer. It never downloads Python, which only a run may do. */
export function prepareSpare(language: Interpreted, folder: URL): void {
  const files: Files | undefined = language === "python" ? downloadedPython() : {};
  const key = keyOf(language, folder);
  if (spare?.key !== key) dropSpare();
  if (!files) return;
  clearTimeout(idleTimer);
  idleTimer = setTimeout(dropSpare, 1000 * idleSeconds);
  if (spare) return;
  const lifetime = new AbortController();
  const port = openSandbox(language, folder, lifetime.signal).then(
    (opened) => (opened.postMessage(files), opened),
    // The run opens its own, and reports what is wrong.
    () => undefined,
  );
  spare = { key, port, lifetime };
}

/** Hands the spare over, if it fits. */
export function takeSpare(language: Interpreted, folder: URL): Sandbox | undefined {
  const taken = spare?.key === keyOf(language, folder) ? spare : undefined;
  if (taken) spare = undefined;
  dropSpare();
  return taken;
}
