// Solutions that are right on nearly every input, and the test cases that must catch them.
import { describe, expect, test } from "vitest";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { judge as runJob } from "../../web/check/sandbox/worker/judge.js";
import { mark } from "../../web/check/verdict/marking.js";
import { resultOfRun } from "../../web/check/verdict/run-result.js";
import { allCases } from "../../web/check/verdict/suites.js";
import { argumentsOf } from "../../web/games/judge.js";
import { judgeOf as judgeOfRule } from "../../web/games/registered/rule-judge.js";
import { range } from "../../web/model/numbers.js";
import { starterCode } from "../../web/views/check/starter.js";
import { judgeOf } from "../support/judges.js";
import { wythoff } from "../support/rules.js";

const { signal } = new AbortController();

/** Checks JavaScript as the view does, but with no limit on time. */
async function check(judge, source, method) {
  const suite = await judge.testSuite(method);
  const cases = allCases(suite);
  const expected = await judge.expected(cases, signal);
  const inputs = cases.map((input) => argumentsOf(judge, input));
  const answers = [];
  let ending;
  runJob(javascript(), { source, method: suite.method, inputs }, (report) => {
    const at = answers.length;
    if (report.type === "returned")
      answers.push(mark(judge, cases[at], report.value, expected[at]));
    else ending = { ...report, input: inputs[at] };
  });
  const code = { language: "javascript", source };
  return resultOfRun({ judge, suite, code, answers, run: { ending } }, signal);
}
const outcomeOf = async (...given) => (await check(...given)).outcome;

describe("1406", async () => {
  const judge = await judgeOf("stone-game-iii");
  const table = ({ type = "Float64Array", least = "-Infinity" }) => `function stoneGameIII(v) {
    const dp = new ${type}(v.length + 1);
    for (let i = v.length - 1; i >= 0; i--) {
      let best = ${least};
      for (let k = i, sum = 0; k < Math.min(i + 3, v.length); k++)
        best = Math.max(best, (sum += v[k]) - dp[k + 1]);
      dp[i] = best;
    }
    return ["Bob", "Tie", "Alice"][Math.sign(dp[0]) + 1];
  }`;

  test("passes a table of 32 bits", async () => {
    expect(await outcomeOf(judge, table({ type: "Int32Array", least: -1e8 }))).toBe("right");
  });

  test.each([
    [{ type: "Int16Array" }, 200],
    ...[-1, -999, -1000, -1001, -3000, -3001].map((least) => [{ least }, 32]),
    [{ least: -1e4 }, 200],
    [{ least: -1e5 }, 3_200],
    [{ least: -1e6 }, 3_200],
    [{ least: -1e7 }, 50_000],
  ])("catches %j by %i values", async (fault, length) => {
    const { outcome, input } = await check(judge, table(fault));
    expect(outcome).toBe("wrong");
    expect(input.length).toBeLessThanOrEqual(length);
  });

  test("makes a memo in which 0 means unknown repeat its work", async () => {
    const memo = (isKnown) => `function stoneGameIII(v) {
      const memo = [];
      let calls = 0;
      function lead(i) {
        if (++calls > 1e6) throw new Error("too many calls");
        if (i >= v.length) return 0;
        if (${isKnown}) return memo[i];
        let best = -Infinity;
        for (let k = i, sum = 0; k < Math.min(i + 3, v.length); k++)
          best = Math.max(best, (sum += v[k]) - lead(k + 1));
        return (memo[i] = best);
      }
      return ["Bob", "Tie", "Alice"][Math.sign(lead(0)) + 1];
    }`;
    expect((await check(judge, memo("memo[i]"))).input).toEqual(Array(150).fill(0));
    // The right memo gets through all but the row that is too long for a stack.
    const { testCases } = await judge.testSuite();
    expect((await check(judge, memo("i in memo"))).answers).toHaveLength(testCases.length - 1);
  });
});

test.each([
  ["divisor-game", 1_000],
  ["guess-number", 200],
])("%s is tried on every input", async (game, largest) => {
  const inputs = allCases(await (await judgeOf(game)).testSuite()).flat();
  expect(inputs.toSorted((a, b) => a - b)).toEqual(range(1, largest));
});

test.each([
  ["n % 2 < 1", { outcome: "right" }],
  ["n % 2 < 1 || n === 333", { outcome: "wrong", input: [333] }],
  ["n === 333 ? unknown : n % 2 < 1", { outcome: "error", input: [333] }],
])("1025's remaining inputs count: %s", async (answer, verdict) => {
  const result = await check(await judgeOf("divisor-game"), `var divisorGame = (n) => ${answer};`);
  expect(result).toMatchObject(verdict);
});

test.each([
  [15, "wrong"],
  [16, "wrong"],
  [19, "wrong"],
  [20, "right"],
])("464 with a memo key of %i bits is %s", async (bits, outcome) => {
  const source = `function canIWin(max, total) {
    const memo = new Int8Array(2 ** ${bits});
    function wins(used, needed) {
      const key = used % memo.length;
      for (let k = 0; k < max && !memo[key]; k++)
        if (!(used & (1 << k)) && (k + 1 >= needed || !wins(used | (1 << k), needed - k - 1)))
          memo[key] = 1;
      return (memo[key] ||= -1) > 0;
    }
    return max * (max + 1) >= 2 * total && wins(0, total);
  }`;
  expect(await outcomeOf(await judgeOf("can-i-win"), source)).toBe(outcome);
});

test.each([
  ["n % 4 > 0", { outcome: "right" }],
  ["n < 1e8 && n % 4 > 0", { outcome: "wrong", input: [1e9 + 1] }],
  ["((n + 1) | 0) > 0 && n % 4 > 0", { outcome: "wrong", input: [2 ** 31 - 1] }],
])("Nim goes to its judge's limit: %s", async (answer, verdict) => {
  const judge = await judgeOf("stone-game-iv", "1-3");
  expect(await check(judge, `var canWinNim = (n) => ${answer};`, "canWinNim")).toMatchObject(
    verdict,
  );
});

test.each([
  [25, 1_000],
  [40, 3_500],
  [50, 5_000],
  [100, 15_000],
])("Stone Game IV with %i roots is wrong by pile %i", async (roots, pile) => {
  const source = `function winnerSquareGame(n) {
    const dp = new Uint8Array(n + 1);
    for (let i = 1; i <= n; i++)
      for (let j = 1; j <= ${roots} && j * j <= i && !dp[i]; j++) dp[i] = !dp[i - j * j];
    return dp[n];
  }`;
  const { outcome, input } = await check(await judgeOf(), source);
  expect(outcome).toBe("wrong");
  expect(input[0]).toBeLessThanOrEqual(pile);
});

describe("a registered game", () => {
  test("is tried on its rare losses", async () => {
    const judge = await judgeOfRule({ ...wythoff, start: [49, 200] }, undefined, {});
    const formula = "Math.min(a, b) !== Math.floor((Math.abs(a - b) * (1 + Math.sqrt(5))) / 2)";
    expect(await outcomeOf(judge, "var wins = (a, b) => a + b > 0;")).toBe("wrong");
    expect(await outcomeOf(judge, `var wins = (a, b) => ${formula};`)).toBe("right");
    expect((await judge.testSuite()).testCases.at(-1)).toEqual([49, 200]);
  });

  test("is tried on positions of every length", async () => {
    // A move splits a pile, so every game from the same piles has the same number of moves.
    const moves = (piles) =>
      piles.flatMap((pile, at) =>
        range(1, pile - 1).map((part) => ({ to: piles.toSpliced(at, 1, part, pile - part) })),
      );
    const judge = await judgeOfRule({ start: [6], moves }, undefined, {});
    const body = "return position.reduce((sum, pile) => sum + pile - 1, 0) % 2 === 1;";
    expect(await outcomeOf(judge, "var firstPlayerWins = () => true;")).toBe("wrong");
    for (const source of [
      starterCode(judge, "javascript", body),
      `function wins(...position) { ${body} }`,
    ]) {
      const { outcome, answers } = await check(judge, source);
      expect([outcome, answers.length]).toEqual(["right", 2 ** 5]);
    }
    expect(starterCode(judge, "python")).toContain("(self, *position: int)");
    expect(starterCode(judge, "java")).toContain("(int[] position)");
  });
});
