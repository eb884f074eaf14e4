// The replay of the similar problems: from a learner's code to the line and the sentence.
import { loadPyodide } from "pyodide";
import { beforeAll, describe, expect, test } from "vitest";
import { argumentsOf, describeInput } from "../../web/games/judge.js";
import { judgeOf } from "../support/judges.js";
import { range } from "../../web/model/numbers.js";
import { recognise } from "../../web/check/source/recognise.js";
import { readRecording } from "../../web/check/sandbox/recording.js";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { judge as runJob } from "../../web/check/sandbox/worker/judge.js";
import { python } from "../../web/check/python/interpreter.js";
import { printLinesFor } from "../../web/check/verdict/handouts.js";
import { mark } from "../../web/check/verdict/marking.js";
import { History } from "../../web/check/replay/history.js";
import { describeStep } from "../../web/views/check/replay/narration.js";
import { watchFor, withReplay } from "../../web/views/check/replay/open.js";
import { bareLine } from "../../web/check/replay/source-text.js";
import { findValueFault } from "../../web/check/replay/value-blame.js";
import { resultOfRun } from "../../web/check/verdict/run-result.js";
import { practiceSolutions } from "../support/practice-solutions.js";

let pyodide;
beforeAll(async () => (pyodide = await loadPyodide()));

const { signal } = new AbortController();
const host = { announce() {}, redraw() {} };

/** Checks `paste` on the judge's small test cases, as the check view does. */
async function check(game, paste) {
  const [judge, code] = [await judgeOf(game), recognise(paste)];
  const whole = await judge.testSuite();
  const testCases = whole.testCases.filter((input) => input.length <= 6 && input[0] <= 20);
  const suite = { ...whole, testCases };
  const expected = await judge.expected(testCases, signal);
  const job = {
    source: code.source,
    method: suite.method,
    inputs: testCases.map((input) => argumentsOf(judge, input)),
    watch: watchFor(judge, suite, expected),
  };
  const reports = [];
  runJob(code.language === "python" ? python(pyodide) : javascript(), job, (one) =>
    reports.push(one),
  );
  const answers = reports
    .filter(({ type }) => type === "returned")
    .map(({ value }, at) => mark(judge, testCases[at], value, expected[at]));
  const { index, json } = reports.find(({ type }) => type === "recorded");
  const recorded = { index, recording: readRecording(json) };
  const tried = { judge, suite, code, answers, run: { ending: { type: "finished" }, recorded } };
  const result = await withReplay(await resultOfRun(tried, signal), tried, expected, host);
  const [history, lines] = [new History(recorded.recording), paste.split("\n").map(bareLine)];
  const solved = await judge.solvedTable(testCases[index], 400);
  const cause = () => findValueFault(history, lines, solved, answers[index].answer)?.cause;
  return { ...result, history, lines, cause };
}

describe.each(practiceSolutions)("$game, $name", ({ game, code, slips }) => {
  test("is right, is not blamed, and has a caption for each step", async () => {
    const { outcome, line, replay, history, lines } = await check(game, code);
    expect([outcome, line, replay.explanation]).toEqual(["right", undefined, ""]);
    for (const step of range(0, history.steps.length - 1)) {
      const said = describeStep(history, step, lines, String).split(/(?<=\.) /);
      expect(said.length).toBeGreaterThan(1);
      expect(said).toEqual([...new Set(said)]);
    }
  });

  test.for(slips)("%s", async ([, right, wrong, cause, blamed]) => {
    const paste = code.replace(right, wrong);
    const result = await check(game, paste);

    const line = blamed && paste.split("\n").findIndex((text) => text.includes(blamed)) + 1;
    expect([result.outcome, result.cause(), result.line]).toEqual(["wrong", cause, line]);
  });
});

test("a wrong entry is given with its right value and the best move", async () => {
  const [{ game, code }] = practiceSolutions;
  const { headline, advice, replay } = await check(game, code.replace("-inf", "0"));
  expect([headline(), advice(), replay.explanation]).toEqual([
    "It is wrong for values = [-2].",
    "It gives Tie, and the answer is Bob. Alice starts, and takes 1 of the stones. Bob wins by 2. Neither player can do better.",
    "Line 11 gave dp[0] the value 0. dp[0] should be -2: the lead of the player to move, whose best move is “Take 1”.",
  ]);
});

test.each([
  [
    "Python without its download",
    { isOnLeetCode: true },
    "python",
    "no-python",
    /judge.* JavaScript/,
  ],
  ["a user's game", { isOnLeetCode: false }, "python", "no-python", /^JavaScript/],
  ["Python offline", { isOnLeetCode: true }, "python", "offline", /^JavaScript/],
  [
    "no sandbox",
    { isOnLeetCode: true },
    "python",
    "no-sandbox",
    /judge, and paste the report here.$/,
  ],
])("code that cannot run is sent where it can: %s", (_, judge, language, obstacle, advice) => {
  expect(printLinesFor(judge, { language }, obstacle).advice()).toMatch(advice);
});

test("an overflow on the longest row is a partial pass, and gives the row's length", async () => {
  const judge = await judgeOf("stone-game-iii");
  const suite = await judge.testSuite();
  const answers = suite.testCases.slice(0, -1).map((input) => ({ input, right: true }));
  const ending = { type: "failed", failure: { kind: "stack-overflow" }, input: [] };
  const code = { language: "javascript", source: "" };
  const result = await resultOfRun({ judge, suite, code, answers, run: { ending } }, signal);
  expect(result).toMatchObject({ outcome: "right", partial: true });
  expect(result.basis()).toContain("…] (50,000 values)");
  expect(result.advice()).toMatch(/overflow on the judge too. Fill a table/);
  expect(describeInput(judge, range(1, 8))).toBe("values = [1, 2, 3, 4, 5, 6, 7, 8]");
});
