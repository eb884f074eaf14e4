// Follows a worker's reports to the end of its run. The learner's code shares the worker's scope,
// and can replace what the caps there rely on, so each cap is applied here again.
import { longestPrints, longestValue, timeLimitSeconds, usualPatience } from "./limits.js";
import type { Argument } from "../../games/judge.js";
import { failureKinds, type Failure, type Report, type Returned, type Task } from "./protocol.js";
import { readRecording, type Recording } from "./recording.js";
import type { Obstacle, Unavailable } from "./unavailable.js";

/** The arguments of the call that was under way, or undefined for the code's top level. */
type During = readonly Argument[] | undefined;

export type Ending =
  | { type: "finished" | "stopped" }
  | { type: "timed-out"; input: During }
  | { type: "failed"; input: During; failure: Failure }
  | { type: "unavailable"; obstacle: Obstacle; loadError?: Unavailable["loadError"] };

export interface Run {
  /** The function that was taken for the solution. */
  entry?: string;
  /** One for each input, as far as the run got. */
  answers: Returned[];
  prints: string;
  printsCut: boolean;
  /** The call that `watch` asked for, with the index of its input. */
  recorded?: { index: number; recording: Recording };
  ending: Ending;
}

export interface FollowOptions extends Task {
  /** Counted from when the code starts, so it leaves out fetching and starting Python. */
  timeLimitSeconds?: number;
  onAnswer?: (value: Returned, index: number) => void;
}

const capped = (text: unknown): string =>
  typeof text === "string" ? text.slice(0, longestValue) : "";

const cappedValue = (value: unknown): Returned =>
  typeof value === "boolean" || typeof value === "number" ? value : capped(value);

const cappedFailure = ({ kind, message, line }: Failure): Failure => ({
  kind: failureKinds.includes(kind) ? kind : "exception",
  message: capped(message),
  line: Number.isSafeInteger(line) ? line : undefined,
});

export function follow(
  port: MessagePort,
  options: FollowOptions,
  signal: AbortSignal,
  patience = usualPatience,
): Promise<Run> {
  const run: Omit<Run, "ending"> = { answers: [], prints: "", printsCut: false };
  const { answers } = run;
  let loaded = false;
  /** While a call is recorded its own report waits here, since the caller may stop the run on it. */
  let held: Report[] | undefined;
  const input = (): During => (loaded ? options.inputs[answers.length] : undefined);

  return new Promise((resolve) => {
    const end = (ending: Ending): void => {
      clearTimeout(runTimer);
      clearTimeout(recordingTimer);
      port.onmessage = null;
      resolve({ ...run, ending });
    };
    const timeOut = (): void => {
      release();
      end({ type: "timed-out", input: input() });
    };
    const startClock = (): ReturnType<typeof setTimeout> =>
      setTimeout(timeOut, 1000 * (options.timeLimitSeconds ?? timeLimitSeconds));
    const giveUp = (): void => end({ type: "unavailable", obstacle: "cpp-failed" });
    let runTimer = patience.compiling
      ? setTimeout(giveUp, 1000 * patience.compiling)
      : startClock();
    let recordingTimer: ReturnType<typeof setTimeout> | undefined;

    const release = (): void => {
      const reports = held ?? [];
      held = undefined;
      clearTimeout(recordingTimer);
      reports.forEach(take);
    };

    const take = (report: Report): void => {
      switch (report.type) {
        case "found":
          run.entry = capped(report.name);
          if (!patience.compiling) break;
          clearTimeout(runTimer);
          runTimer = startClock();
          break;
        case "printed": {
          const text = typeof report.text === "string" ? report.text : "";
          const room = longestPrints - run.prints.length;
          run.prints += text.slice(0, room);
          run.printsCut ||= text.length > room;
          break;
        }
        case "loaded":
          loaded = true;
          break;
        case "returned": {
          if (answers.length === options.inputs.length) break;
          const value = cappedValue(report.value);
          answers.push(value);
          options.onAnswer?.(value, answers.length - 1);
          break;
        }
        case "recording":
          held = [];
          recordingTimer = setTimeout(release, 1000 * patience.recording);
          break;
        case "recorded": {
          const recording = readRecording(report.json);
          if (recording) run.recorded = { index: report.index, recording };
          release();
          break;
        }
        case "candidate":
          break;
        case "failed":
          end({ type: "failed", input: input(), failure: cappedFailure(report.failure) });
          break;
        case "finished":
          end({ type: "finished" });
          break;
      }
    };

    signal.addEventListener("abort", () => end({ type: "stopped" }));
    port.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (held?.length === 0 && report.type !== "recorded") held.push(report);
      else take(report);
    };
  });
}
