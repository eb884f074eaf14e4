// What each worker needs from the page before it can start, since a sandbox can fetch nothing.
import { downloadPython, forgetPython, isPythonDownloaded } from "../python/download.js";
import type { Files, WorkerName } from "./protocol.js";
import type { Obstacle } from "./unavailable.js";

export interface Runtime {
  /** Fetches its files, unless the page has them already. */
  download(
    folder: URL,
    signal: AbortSignal,
    onProgress: (fraction: number) => void,
  ): Promise<Files>;
  isDownloaded(): boolean;
  /** Makes the next download go past every cache. */
  forget(folder: URL): void;
  /** What the reader is told if it will not start. */
  failure: Obstacle;
}

const browsersOwn: Runtime = {
  download: () => Promise.resolve({}),
  isDownloaded: () => true,
  forget: () => undefined,
  failure: "sandbox-failed",
};

const python: Runtime = {
  download: downloadPython,
  isDownloaded: isPythonDownloaded,
  forget: forgetPython,
  failure: "python-failed",
};

export const runtimes: Record<WorkerName, Runtime> = {
  javascript: browsersOwn,
  typescript: browsersOwn,
  python,
  "javascript-rule": browsersOwn,
  "python-rule": python,
};
