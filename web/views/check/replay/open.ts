// Turns a run's recording into a replay. The replay itself loads on first use.
import { mostEntries } from "../../../check/sandbox/limits.js";
import { mark } from "../../../check/verdict/marking.js";
import type { Result } from "../../../check/verdict/result.js";
import type { TestRun } from "../../../check/verdict/run-tests.js";
import { allCases } from "../../../check/verdict/suites.js";
import { loadChunk } from "../../../engine/chunks.js";
import type { Replay, ReplayHost } from "./replay.js";

/** Undefined if there is nothing to show. A result stands without its replay, if that cannot be fetched. */
export async function replayOf(
  { outcome, input: failing }: Result,
  { judge, suite, code, run, expected }: TestRun,
  host: ReplayHost,
): Promise<Replay | undefined> {
  const { index = -1, recording } = run.recorded ?? {};
  const input = allCases(suite)[index];
  const isSample = outcome === "right" || outcome === "unfinished";
  const isFailure = (outcome === "wrong" || outcome === "error") && input === failing;
  const verdict = isSample ? "right" : isFailure && outcome;
  if (!input || !recording?.steps.length || !verdict) return undefined;
  const loaded = await loadChunk("replay", () => import("./replay.js")).catch(() => undefined);
  const { answer } = recording;
  const given = answer === undefined ? undefined : mark(judge, input, answer, expected[index]);
  // C++'s build with probes misses a raw pointer's overrun, so its replay would show no fault.
  if (code.language === "cpp" && outcome === "error" && given) return undefined;
  const solved = given && (await judge.solvedTable?.(input, mostEntries));
  return (
    loaded && new loaded.Replay({ judge, code, input, recording, verdict, given, solved }, host)
  );
}
