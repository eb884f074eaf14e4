// Follows a worker's search for a repair. The learner's code shares the worker's scope, so nothing
// about its reports is trusted, and a variant that never returns cannot hold the search up.
import type { Edit } from "../repair/edit.js";
import { longestValue, usualPatience } from "./limits.js";
import type { Report } from "./protocol.js";

export interface Search {
  /** The best change that it found. */
  edits: Edit[] | undefined;
  /** Whether the worker came to an end by itself. */
  finished: boolean;
}

const mostEdits = 2;
/** An edit may move a block of lines. */
const longestEdit = 10 * longestValue;

function isEdit(given: unknown): given is Edit {
  const { start, end, line, text } = (given ?? {}) as Partial<Record<keyof Edit, unknown>>;
  const isPlace = (place: unknown): boolean => Number.isSafeInteger(place) && Number(place) >= 0;
  return (
    [start, end, line].every(isPlace) && typeof text === "string" && text.length <= longestEdit
  );
}

export function followSearch(
  port: MessagePort,
  signal: AbortSignal,
  patience = usualPatience,
): Promise<Search> {
  let best: Edit[] | undefined;
  return new Promise((resolve) => {
    const end = (finished: boolean): void => {
      clearTimeout(timer);
      port.onmessage = null;
      resolve({ edits: best, finished });
    };
    const timer = setTimeout(() => end(false), 1000 * patience.search);
    signal.addEventListener("abort", () => end(false));
    port.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report.type === "finished" || report.type === "failed") end(report.type === "finished");
      if (report.type !== "candidate" || !Array.isArray(report.edits)) return;
      if (report.edits.length <= mostEdits && report.edits.every(isEdit)) best = report.edits;
    };
  });
}
