// Runs a learner's code on the caller's inputs, in a sandbox that lasts for that one run.
import { follow, type FollowOptions, type Ending, type Run } from "./follow.js";
import { isOpen } from "./frame.js";
import { openSandbox } from "./open-sandbox.js";
import type { Job } from "./protocol.js";
import { downloadPython, forgetPython } from "../python/download.js";
import type { Code, Interpreted } from "../source/recognise.js";
import { takeSpare } from "./spare.js";
import { Unavailable } from "./unavailable.js";

export type { Run };

export type Progress =
  { stage: "downloading"; fraction: number } | { stage: "starting" | "running" };

export interface RunOptions extends Omit<FollowOptions, "onStart"> {
  /** The folder of the library's script, where the sandbox's pages and `python/` lie. */
  folder: URL;
  /** Ends the run as "stopped". No answer is reported after it aborts. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const notRun = (ending: Ending): Run => ({ answers: [], prints: "", printsCut: false, ending });

async function startSandbox(
  language: Interpreted,
  { folder, onProgress }: RunOptions,
  signal: AbortSignal,
): Promise<MessagePort> {
  // The sandbox comes first, so that Python is not fetched where it could not run.
  const port = await openSandbox(language, folder, signal);
  const onBytes = (fraction: number): void => onProgress?.({ stage: "downloading", fraction });
  port.postMessage(language === "python" ? await downloadPython(folder, signal, onBytes) : {});
  return port;
}

async function runOnce({ language, source }: Code<Interpreted>, options: RunOptions): Promise<Run> {
  const { method, inputs, watch, folder, onProgress } = options;
  const spare = takeSpare(language, folder);
  const lifetime = spare?.lifetime ?? new AbortController();
  const { signal } = lifetime;
  options.signal?.addEventListener("abort", () => lifetime.abort(), { signal });

  try {
    options.signal?.throwIfAborted();
    const started = await spare?.port;
    const port =
      started && isOpen(started) ? started : await startSandbox(language, options, signal);
    onProgress?.({ stage: "starting" });
    signal.throwIfAborted();
    port.postMessage({ source, method, inputs, watch } satisfies Job);
    const onStart = (): void => onProgress?.({ stage: "running" });
    const run = await follow(port, { ...options, onStart }, signal);
    if (run.ending.type === "unavailable") forgetPython(folder);
    return run;
  } catch (error) {
    if (options.signal?.aborted) return notRun({ type: "stopped" });
    if (!(error instanceof Unavailable)) throw error;
    const { obstacle, loadError } = error;
    return notRun({ type: "unavailable", obstacle, loadError });
  } finally {
    lifetime.abort();
  }
}

/** Python is large, so a page fetches it again unasked only once. */
let hasRetried = false;

/** Whatever the code or the host does, this resolves, with what was seen up to the ending. */
export async function runCode(code: Code<Interpreted>, options: RunOptions): Promise<Run> {
  const run = await runOnce(code, options);
  const { ending } = run;
  const didNotStart =
    ending.type === "unavailable" && ending.obstacle === "python-failed" && !ending.loadError;
  if (!didNotStart || hasRetried) return run;
  // The HTTP cache may hold a damaged file, which a reload of the page would not replace.
  hasRetried = true;
  return runOnce(code, options);
}
