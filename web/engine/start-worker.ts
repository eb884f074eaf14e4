import workerUrl from "@build/worker.js?url";
import { downloadAgain, inlinedBytes } from "./files.js";

/**
 * A time-out is needed, because a worker whose script is empty or never arrives reports no error.
 */
const startTimeoutMs = 10_000;

/** A worker must share the page's origin, but may then load a script from any other. */
function addressOfWorker(): string {
  if (workerUrl.startsWith(`${origin}/`)) return workerUrl;
  const script = inlinedBytes(workerUrl) ?? `importScripts(${JSON.stringify(workerUrl)})`;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** Resolves to the worker once it has sent its first message, or to undefined if it fails to. */
function tryWorker(): Promise<Worker | undefined> {
  const worker = new Worker(addressOfWorker());
  return new Promise((resolve) => {
    const timer = setTimeout(settle, startTimeoutMs, false);
    function settle(works: boolean): void {
      clearTimeout(timer);
      if (!works) worker.terminate();
      resolve(works ? worker : undefined);
    }
    worker.onmessage = () => settle(true);
    worker.onerror = (event) => {
      event.preventDefault();
      settle(false);
    };
  });
}

/** Resolves to undefined where no worker can run. The second try skips the cache. */
export async function startWorker(): Promise<Worker | undefined> {
  try {
    const worker = await tryWorker();
    if (worker || workerUrl.startsWith("data:")) return worker;
    await downloadAgain(new URL(workerUrl));
    return await tryWorker();
  } catch {
    return undefined;
  }
}
