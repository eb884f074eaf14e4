// Runs a learner's code on the caller's inputs, in a sandbox that lasts for that one run.
import type { Code, Interpreted } from "../source/recognise.js";
import { follow, type Ending, type FollowOptions, type Run } from "./follow.js";
import type { Job } from "./protocol.js";
import { startSandbox, type StartOptions } from "./start.js";
import { Unavailable } from "./unavailable.js";

export type { Run };

export interface RunOptions extends FollowOptions, Omit<StartOptions, "signal"> {
  /** Ends the run as "stopped". No answer is reported after it aborts. */
  signal?: AbortSignal;
}

const notRun = (ending: Ending): Run => ({ answers: [], prints: "", printsCut: false, ending });

/** Whatever the code or the host does, this resolves, with what was seen up to the ending. */
export async function runCode(
  { language, source }: Code<Interpreted>,
  options: RunOptions,
): Promise<Run> {
  const { method, inputs, watch, folder, onProgress } = options;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  options.signal?.addEventListener("abort", () => lifetime.abort(), { signal });
  try {
    options.signal?.throwIfAborted();
    const port = await startSandbox(language, { folder, signal, onProgress });
    onProgress?.({ stage: "running" });
    signal.throwIfAborted();
    port.postMessage({ source, method, inputs, watch } satisfies Job);
    return await follow(port, options, signal);
  } catch (error) {
    if (options.signal?.aborted) return notRun({ type: "stopped" });
    if (!(error instanceof Unavailable)) throw error;
    const { obstacle, loadError } = error;
    return notRun({ type: "unavailable", obstacle, loadError });
  } finally {
    lifetime.abort();
  }
}
