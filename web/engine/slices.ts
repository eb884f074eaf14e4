// Runs long work in short slices, with progress and cancellation. Workers, pages and Node all use
// it.
import type { Control } from "./types.js";

/** Work in small pieces. Each piece yields the share of the whole that is done. */
export type Work<T> = Generator<number, T, void>;

/** Calls `advance` until it reports that all is done. `share` is its part in a larger whole. */
export function* untilDone(advance: () => number, share = 1): Work<void> {
  for (let done = advance(); done < 1; done = advance()) yield done * share;
}

const sliceMs = 8;
/** Short work ends within the first slice, and so is spared a frame that shows no result. */
const firstSliceMs = 32;
const reportMs = 40;

/** Yields to the event loop. A timer would too, but timers are slowed in background tabs. */
export function pause(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?: (task: () => void) => void };
    if (setImmediate) {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export async function runInSlices<T>(
  step: () => IteratorResult<number, T>,
  { signal, onProgress }: Control,
): Promise<T> {
  let done = 0;
  let nextReport = 0;
  for (let length = firstSliceMs; ; length = sliceMs) {
    signal?.throwIfAborted();
    const deadline = performance.now() + length;
    do {
      const piece = step();
      if (piece.done) {
        onProgress?.(1);
        return piece.value;
      }
      done = Math.max(done, piece.value);
    } while (performance.now() < deadline);
    if (deadline >= nextReport) {
      nextReport = deadline + reportMs;
      onProgress?.(done);
    }
    await pause();
  }
}

/** Settles as `promise` does, or rejects as soon as `signal` aborts. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal.reason as Error);
    };
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void promise.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", abort);
    });
  });
}
