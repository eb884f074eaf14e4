// The sandbox of one check. It runs a learner's code, and after a wrong answer also its variants.
import type { Edit } from "../repair/edit.js";
import type { Runnable } from "../source/recognise.js";
import { followSearch } from "./follow-search.js";
import { follow, type Ending, type FollowOptions, type Run } from "./follow.js";
import type { Job, SearchTask } from "./protocol.js";
import { runtimes } from "./runtimes.js";
import { keepAsSpare } from "./spare.js";
import { startSandbox, type StartOptions } from "./start.js";
import { Unavailable } from "./unavailable.js";

export type { Run };

export interface RunOptions extends FollowOptions, Pick<StartOptions, "onProgress"> {
  /** Ends the run as "stopped". No answer is reported after it aborts. */
  signal?: AbortSignal;
}

const notRun = (ending: Ending): Run => ({ answers: [], prints: "", printsCut: false, ending });

export class SolutionSandbox {
  /** A worker that has finished its last job. Any other may be stuck or broken, and is removed. */
  #idle: { port: MessagePort; lifetime: AbortController } | undefined;

  /** `folder` is that of the library's script. */
  constructor(
    private readonly language: Runnable,
    private readonly folder: URL,
  ) {}

  /** Whatever the code or the host does, this resolves, with what was seen up to the ending. */
  async run(source: string, options: RunOptions): Promise<Run> {
    const { method, inputs, watch } = options;
    const { patience, isIsolated } = runtimes[this.language];
    try {
      return await this.#work({ source, method, inputs, watch }, options, async (port, signal) => {
        const run = await follow(port, options, signal, patience);
        const { type } = run.ending;
        return [run, type === "finished" || (type === "failed" && isIsolated)];
      });
    } catch (error) {
      if (options.signal?.aborted) return notRun({ type: "stopped" });
      if (!(error instanceof Unavailable)) throw error;
      const { obstacle, loadError } = error;
      return notRun({ type: "unavailable", obstacle, loadError });
    }
  }

  /** The best change that the search finds, which no full run has confirmed yet. */
  search(
    source: string,
    task: Omit<SearchTask, "seconds">,
    signal: AbortSignal,
  ): Promise<Edit[] | undefined> {
    const { patience } = runtimes[this.language];
    const job = { ...task, source, seconds: patience.search - patience.searchMargin };
    return this.#work(job, { signal }, async (port, working) => {
      const { edits, finished } = await followSearch(port, working, patience);
      return [edits, finished];
    });
  }

  close(): void {
    const { language, folder } = this;
    if (this.#idle && runtimes[language].isIsolated) keepAsSpare(language, folder, this.#idle);
    else this.#idle?.lifetime.abort();
    this.#idle = undefined;
  }

  async #work<Result>(
    job: Job,
    { signal: given, onProgress }: Pick<RunOptions, "signal" | "onProgress">,
    followJob: (port: MessagePort, signal: AbortSignal) => Promise<[Result, finished: boolean]>,
  ): Promise<Result> {
    given?.throwIfAborted();
    const idle = this.#idle;
    this.#idle = undefined;
    const lifetime = idle?.lifetime ?? new AbortController();
    const { signal } = lifetime;
    const abort = (): void => lifetime.abort();
    given?.addEventListener("abort", abort);
    let isUsable = false;
    try {
      const port =
        idle?.port ??
        (await startSandbox(this.language, { folder: this.folder, signal, onProgress }));
      onProgress?.({ stage: "running" });
      signal.throwIfAborted();
      port.postMessage(job);
      const [result, finished] = await followJob(port, signal);
      isUsable = finished && !signal.aborted;
      if (isUsable) this.#idle = { port, lifetime };
      return result;
    } finally {
      given?.removeEventListener("abort", abort);
      if (!isUsable) abort();
    }
  }
}
