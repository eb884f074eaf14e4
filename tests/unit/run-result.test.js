// From a run that went wrong or stopped early to its verdict.
import { expect, test } from "vitest";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { judge as serve } from "../../web/check/sandbox/worker/judge.js";
import { printLinesFor } from "../../web/check/verdict/handouts.js";
import { resultOfRun } from "../../web/check/verdict/run-result.js";
import { describeInput } from "../../web/games/judge.js";
import { range } from "../../web/model/numbers.js";
import { check } from "../support/check-in-node.js";
import { judgeOf } from "../support/judges.js";

const { signal } = new AbortController();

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

test.each([
  [{ type: "failed", failure: { kind: "stack-overflow" } }, /judge’s stack may be larger/],
  [{ type: "timed-out" }, /may be slower than the judge/],
])(
  "a run that ends as %j on the last pile is unfinished, and says where",
  async (ending, advice) => {
    const judge = await judgeOf();
    const suite = await judge.testSuite();
    const answers = suite.testCases.slice(0, -1).map((input) => ({ input, right: true }));
    const [code, run] = [
      { language: "javascript", source: "" },
      { ending: { ...ending, input: [] } },
    ];
    const result = await resultOfRun({ judge, suite, code, answers, run }, signal);
    expect(result).toMatchObject({ outcome: "unfinished", input: [100_000] });
    expect(result.headline()).toContain(`${answers.length} of ${answers.length + 1} tests`);
    expect(result.advice()).toMatch(advice);
  },
);

test("right code is recorded before the extras, which it may not get through", () => {
  const source = "const divisorGame = (n) => n % 2 === 0;";
  const watch = { expected: [false, true, false], sample: 0, sampleAfter: 2 };
  const reports = [];
  const job = { source, method: "divisorGame", inputs: [[1], [2], [3]], watch };
  serve(javascript(), job, ({ type }) => reports.push(type));
  expect(reports.slice(-3)).toEqual(["recorded", "returned", "finished"]);
});

test("a long row is cut short in a sentence", async () => {
  const judge = await judgeOf("stone-game-iii");
  expect(describeInput(judge, range(1, 8))).toBe("values = [1, 2, 3, 4, 5, 6, 7, 8]");
  expect(describeInput(judge, range(1, 50_000))).toContain("…] (50,000 values)");
});

test.each([
  ["import pytest", "if __name__ == '__main__':\n    pytest.main()", "right"],
  ["from mine import tests as t", "def main():\n    t(divisorGame)\nmain()", "right"],
  ["import numpy as np", "", "right"],
  ["import numpy as np", "even = np.zeros(3)", "error"],
])("after %j and %j the outcome is %s", async (head, tail, outcome) => {
  const paste = `${head}\ndef divisorGame(n):\n    return n % 2 == 0\n${tail}`;
  expect((await check(paste, { game: "divisor-game" })).outcome).toBe(outcome);
});

test("a recursion that never ends is not blamed on a deep memo", async () => {
  const result = await check("function winnerSquareGame(n) { return !winnerSquareGame(n); }", {
    game: "stone-game-iv",
  });
  expect([result.outcome, result.input, result.suspects]).toEqual(["error", [1], undefined]);
  expect(result.advice()).toContain("the loop starts at j = 1");
});
