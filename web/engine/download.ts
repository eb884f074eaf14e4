// Downloads every file that loads after the first script, so that all failures are handled alike: a
// stall times out, the error says what can help, and a retry skips the cache.
import { errorFor, StoneGameError } from "./errors.js";

/** Each reason has a different remedy: try again, none, or reload the page. */
export type LoadFailure = "load-failed" | "load-missing" | "load-outdated";

export interface DownloadOptions<Result> {
  /** Turns the bytes into the result, and throws if they are damaged. */
  read: (bytes: Uint8Array<ArrayBuffer>, contentType: string) => Result | Promise<Result>;
  /**
   * The reason to report if the server has no such file. A missing hashed file means that the site
   * was redeployed.
   */
  ifMissing?: LoadFailure;
  signal?: AbortSignal;
  /** Called with the number of bytes so far. */
  onProgress?: (bytes: number) => void;
}

interface NodeProcess {
  getBuiltinModule?(name: "node:fs/promises"): {
    readFile(url: URL): Promise<Uint8Array<ArrayBuffer>>;
  };
}

/** How long a load may go without progress. */
export const stallMs = 15_000;

/** URLs whose next download skips the HTTP cache, because the cached copy may be damaged. */
const suspect = new Set<string>();

export function loadError(
  file: string,
  reason: LoadFailure = "load-failed",
  cause?: unknown,
): StoneGameError {
  return errorFor("load-failed", reason, { values: { file }, cause });
}

/** Makes the next download of `url` skip the cache. Call it when a file turns out to be damaged. */
export function distrustCache(url: URL): void {
  suspect.add(url.href);
}

/**
 * Gives any load, such as an `import()`, the time-out and the error of a download.
 * `load` may report progress, which starts the time-out again.
 */
export function withTimeout<Result>(
  file: string,
  load: (progressed: () => void) => Promise<Result>,
): Promise<Result> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Result>((resolve, reject) => {
    const progressed = (): void => {
      clearTimeout(timer);
      timer = setTimeout(reject, stallMs, new DOMException(file, "TimeoutError"));
    };
    progressed();
    load(progressed).then(resolve, reject);
  })
    .catch((cause: unknown) => {
      throw cause instanceof StoneGameError ? cause : loadError(file, "load-failed", cause);
    })
    .finally(() => clearTimeout(timer));
}

/** Fetches a file. Rejects with a `load-failed` error that names it, also when `signal` aborts. */
export async function download<Result>(
  url: URL,
  { read, ifMissing = "load-missing", signal, onProgress }: DownloadOptions<Result>,
): Promise<Result> {
  const file = url.pathname.replace(/.*\//, "");
  const request = new AbortController();
  signal?.addEventListener("abort", () => request.abort(), { signal: request.signal });

  const attempt = async (progressed: () => void): Promise<Result> => {
    signal?.throwIfAborted();
    if (url.protocol === "file:") {
      const { process } = globalThis as { process?: NodeProcess };
      const disk = process?.getBuiltinModule?.("node:fs/promises");
      if (disk) return read(await disk.readFile(url), "");
    }
    const cache = suspect.has(url.href) ? "reload" : "default";
    const response = await fetch(url, { cache, signal: request.signal });
    if ([403, 404, 410].includes(response.status)) throw loadError(file, ifMissing);
    if (!response.ok || !response.body) throw new Error(`HTTP ${String(response.status)}`);
    const reader = response.body.getReader();
    const chunks = [];
    let length = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      length += next.value.length;
      progressed();
      onProgress?.(length);
    }
    const bytes = new Uint8Array(length);
    chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
    return read(bytes, response.headers.get("content-type") ?? "");
  };

  try {
    const result = await withTimeout(file, (progressed) =>
      attempt(progressed).catch((cause: unknown) => {
        if (request.signal.aborted || suspect.has(url.href)) throw cause;
        // Replace a damaged copy now, because the cache would serve it again after a reload.
        distrustCache(url);
        progressed();
        return attempt(progressed);
      }),
    );
    suspect.delete(url.href);
    return result;
  } catch (error) {
    if (!signal?.aborted) distrustCache(url);
    request.abort();
    throw error;
  }
}
