// Runs a learner's code on the caller's inputs, in a sandbox that lasts for that one run.
import type { StoneGameError } from "../engine/errors.js";
import { timeLimitSeconds } from "./limits.js";
import { openSandbox } from "./open-sandbox.js";
import type { Argument, Failure, Job, Report, Returned, Task } from "./protocol.js";
import { downloadPython, forgetPython } from "./python.js";
import type { Code, Interpreted } from "./recognise.js";
import { Unavailable, type Obstacle } from "./unavailable.js";

export type Progress =
  { stage: "downloading"; fraction: number } | { stage: "starting" | "running" };

export interface RunOptions extends Task {
  /** The folder of the library's script, where the sandbox's pages and `python/` lie. */
  folder: URL;
  /** Counted from when the code starts, so it leaves out fetching and starting Python. */
  timeLimitSeconds?: number;
  /** Ends the run as "stopped". No answer is reported after it aborts. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  onAnswer?: (value: Returned, index: number) => void;
}

/** The arguments of the call that was under way, or undefined for the code's top level. */
type During = readonly Argument[] | undefined;

export type Ending =
  | { type: "finished" | "stopped" }
  | { type: "timed-out"; input: During }
  | { type: "failed"; input: During; failure: Failure }
  | { type: "unavailable"; obstacle: Obstacle; loadError?: StoneGameError | undefined };

interface Transcript {
  /** The function that was taken for the solution. */
  entry?: string;
  /** One for each input, as far as the run got. */
  answers: Returned[];
  prints: string;
  printsCut: boolean;
}

export type Run = Transcript & { ending: Ending };

/** Python compiles 10 MB of WebAssembly first, which is slow on an old phone. */
const startLimitSeconds = 90;

/** Writes the worker's reports into `transcript` until the run ends. */
function follow(
  port: MessagePort,
  transcript: Transcript,
  options: RunOptions,
  signal: AbortSignal,
): Promise<Ending> {
  return new Promise((resolve) => {
    const { answers } = transcript;
    let loaded = false;
    const input = (): During => (loaded ? options.inputs[answers.length] : undefined);
    const giveUp = (): void => resolve({ type: "unavailable", obstacle: "python-failed" });
    let timer = setTimeout(giveUp, 1000 * startLimitSeconds);

    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      port.onmessage = null;
      resolve({ type: "stopped" });
    });
    port.onmessage = ({ data: report }: MessageEvent<Report>) => {
      switch (report.type) {
        case "started":
          clearTimeout(timer);
          timer = setTimeout(
            () => resolve({ type: "timed-out", input: input() }),
            1000 * (options.timeLimitSeconds ?? timeLimitSeconds),
          );
          options.onProgress?.({ stage: "running" });
          break;
        case "found":
          transcript.entry = report.name;
          break;
        case "printed":
          transcript.prints += report.text;
          transcript.printsCut = report.cut;
          break;
        case "loaded":
          loaded = true;
          break;
        case "returned":
          answers.push(report.value);
          options.onAnswer?.(report.value, answers.length - 1);
          break;
        case "failed":
          resolve({ type: "failed", input: input(), failure: report.failure });
          break;
        case "finished":
          resolve({ type: "finished" });
          break;
        case "broken":
          giveUp();
          break;
      }
    };
  });
}

async function runOnce({ language, source }: Code<Interpreted>, options: RunOptions): Promise<Run> {
  const { method, inputs, folder, onProgress } = options;
  const transcript: Transcript = { answers: [], prints: "", printsCut: false };
  const lifetime = new AbortController();
  const { signal } = lifetime;
  options.signal?.addEventListener("abort", () => lifetime.abort(), { signal });

  try {
    options.signal?.throwIfAborted();
    // The sandbox comes first, so that Python is not fetched where it could not run.
    const port = await openSandbox(language, folder, signal);
    const onBytes = (fraction: number): void => onProgress?.({ stage: "downloading", fraction });
    const files = language === "python" ? await downloadPython(folder, signal, onBytes) : {};
    onProgress?.({ stage: "starting" });
    signal.throwIfAborted();
    port.postMessage({ source, method, inputs, files } satisfies Job);
    const ending = await follow(port, transcript, options, signal);
    if (ending.type === "unavailable") forgetPython(folder);
    return { ...transcript, ending };
  } catch (error) {
    if (options.signal?.aborted) return { ...transcript, ending: { type: "stopped" } };
    if (!(error instanceof Unavailable)) throw error;
    const { obstacle, loadError } = error;
    return { ...transcript, ending: { type: "unavailable", obstacle, loadError } };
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
