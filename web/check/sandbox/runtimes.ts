// What each worker needs from the page before it can start, since a sandbox can fetch nothing.
import { cppFiles, cppMegabytes } from "../cpp/files.js";
import { pythonFiles, pythonMegabytes } from "../python/files.js";
import { distrustRuntime, downloadRuntime, type RuntimeFolder } from "./download-runtime.js";
import { compilerPatience, usualPatience, type Patience } from "./limits.js";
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
  patience: Patience;
  /** Whether the code has no access to the worker's scope, so that one worker can serve many checks. */
  isIsolated: boolean;
}

const browsersOwn: Runtime = {
  download: () => Promise.resolve({}),
  isDownloaded: () => true,
  forget: () => undefined,
  failure: "sandbox-failed",
  patience: usualPatience,
  isIsolated: false,
};

const pythonFolder: RuntimeFolder = {
  name: "python",
  files: pythonFiles,
  megabytes: pythonMegabytes,
};
let keptPython: Files | undefined;

const python: Runtime = {
  ...browsersOwn,
  download: async (...request) => (keptPython ??= await downloadRuntime(pythonFolder, ...request)),
  isDownloaded: () => keptPython !== undefined,
  forget(folder) {
    keptPython = undefined;
    distrustRuntime(pythonFolder, folder);
  },
  failure: "python-failed",
};

const cppFolder: RuntimeFolder = { name: "cpp", files: cppFiles, megabytes: cppMegabytes };

/** The page keeps none of its files, so that all its memory goes with the worker. */
const cpp: Runtime = {
  download: (...request) => downloadRuntime(cppFolder, ...request),
  isDownloaded: () => false,
  forget: (folder) => distrustRuntime(cppFolder, folder),
  failure: "cpp-failed",
  patience: compilerPatience,
  isIsolated: true,
};

export const runtimes: Record<WorkerName, Runtime> = {
  javascript: browsersOwn,
  typescript: browsersOwn,
  python,
  cpp,
  "javascript-rule": browsersOwn,
  "python-rule": python,
};
