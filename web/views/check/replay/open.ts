// Asks a run for a recording, and turns that into a replay. The replay itself loads on first use.
import { loadChunk } from "../../../engine/chunks.js";
import type { Answer, Judge, TestCase, TestSuite } from "../../../games/judge.js";
import { mostEntries } from "../../../check/sandbox/limits.js";
import type { Task } from "../../../check/sandbox/protocol.js";
import { mark } from "../../../check/verdict/marking.js";
import type { Result } from "../../../check/verdict/result.js";
import type { TestRun } from "../../../check/verdict/run-result.js";
import type { Replay, ReplayHost } from "./replay.js";

export interface ResultWithReplay extends Result {
  /** A recording of one call of the code. */
  replay?: Replay;
}

/** Right code is watched on the first input that is large enough to show a table being filled. */
export function watchFor(
  { parameters }: Judge,
  { testCases }: TestSuite,
  expected: Answer[],
): Task["watch"] {
  const hasRow = parameters.some(({ isRow }) => isRow);
  const isTelling = (input: TestCase): boolean =>
    hasRow ? input.length >= 4 : input.every((value, at) => value >= 5 + 3 * at);
  return {
    expected: expected.slice(0, testCases.length),
    sample: Math.max(0, testCases.findIndex(isTelling)),
  };
}

/** A result stands without its replay, if that cannot be fetched. */
export async function withReplay(
  result: Result,
  { judge, suite, code, run }: TestRun,
  expected: Answer[],
  host: ReplayHost,
): Promise<ResultWithReplay> {
  const { index = -1, recording } = run.recorded ?? {};
  const input = suite.testCases[index];
  const { outcome: verdict } = result;
  const isShown =
    verdict === "right" || ((verdict === "wrong" || verdict === "error") && input === result.input);
  if (!input || !recording?.steps.length || !isShown) return result;
  const loaded = await loadChunk("replay", () => import("./replay.js")).catch(() => undefined);
  if (!loaded) return result;
  const given =
    recording.answer === undefined
      ? undefined
      : mark(judge, input, recording.answer, expected[index]);
  const solved = given?.right === false ? await judge.solvedTable?.(input, mostEntries) : undefined;
  const replay = new loaded.Replay(
    {
      judge,
      code,
      input,
      recording,
      verdict,
      isRightAlone: given?.right === true,
      answer: given?.answer,
      solved,
    },
    host,
  );
  return { ...result, replay, line: result.line ?? replay.line };
}
