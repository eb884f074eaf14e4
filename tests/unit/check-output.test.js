// What the check makes of text that is not code.
import { describe, expect, test } from "vitest";
import { judgeOf as openJudge } from "../support/judges.js";
import { checkOutput } from "../../web/check/verdict/check-output.js";
import { readAnswer } from "../../web/check/source/answer.js";
import { programCases } from "../../web/check/verdict/suites.js";

const { signal } = new AbortController();
const judgeOf = ({ game, moves } = {}) => openJudge(game, moves);
const check = async (paste, problem, meaning) =>
  checkOutput(await judgeOf(problem), paste, meaning, signal);
const report = (input, output, expected) =>
  `Wrong Answer\nInput\n${input}\nOutput\n${output}\nExpected\n${expected}`;
const nim = { moves: "1-3" };

test.each([
  ["n,expected,mine", "1,true,true\n2,false,false\n3,true,true\n4,true,false"],
  ["n,mine,expected", "1,true,true\n2,false,false\n3,true,true\n4,false,true"],
])("under %s, the expected column does not hide a wrong answer", async (header, rows) => {
  expect(await check(`${header}\n${rows}`)).toMatchObject({ outcome: "wrong", input: [4] });
});

test.each([
  ["状态：解答错误\n最后执行的输入：\n8\n标准输出\n1\n输出：\nfalse\n预期结果：\ntrue", "wrong", 8],
  ["55 / 60 个通过测试用例\n状态：超出时间限制\n最后执行的输入：\n8436", "too-slow", 8436],
  ["0：败，1：胜，2：败，3：胜，4：败", "wrong", 4],
  ["1 先手必胜\n2 后手必胜\n3 先手必败", "wrong", 3],
  ["必败态：0、2、5、7、10", "right", undefined],
  ["1 gana\n2 pierde\n3 pierde", "wrong", 3],
  ["0 P\n1 G\n2 P\n3 G\n4 P", "wrong", 4],
  ["P N P N N P N P N N", "right", undefined],
  ["Wrong Answer\n9 / 72 passed\nInput\nn =\n13\nOutput\nfalse\nExpected\ntrue", "wrong", 13],
  ["Input: 7\nStdout\n0 1 0\nOutput: true\nExpected: false", "wrong", 7],
  ["Your input\n1\n2\n4\nOutput\ntrue\nfalse\nfalse\nExpected\ntrue\nfalse\ntrue", "wrong", 4],
  ["Accepted\nRuntime: 3 ms\nInput\nn =\n1\nOutput\ntrue\nExpected\ntrue", "right", undefined],
  ["Time Limit Exceeded\n30 / 72 passed\nLast Executed Input\nn =\n8359", "too-slow", 8359],
  ["Time Limit Exceeded\nLast Executed Input\nUse Testcase\nn =\n8359", "too-slow", 8359],
  ["超出时间限制\n最后执行的输入\n添加到测试用例\nn =\n8359", "too-slow", 8359],
  ["Time Limit Exceeded", "too-slow", undefined],
  ["Runtime Error\nIndexError: out of range\nLine 6\nLast Executed Input\nn =\n1", "error", 1],
  ["Input: n = 7\nOutput: undefined\nExpected: false", "wrong", 7],
  ["Segmentation fault (core dumped)", "error", undefined],
  ['Exception in thread "main" java.lang.StackOverflowError', "error", undefined],
  ["@check 3 calls\ndebug 4\n@check 1 true\nSegmentation fault", "error", undefined],
  ["@check 3 calls\r\n@check 1 true\r\n@check 2 true\r\n", "wrong", 2],
  ["@check 1 true", "unreadable", undefined],
])("%j is read as its writer meant it", async (paste, outcome, n) => {
  const result = await check(paste);
  expect([result.outcome, result.input?.[0]]).toEqual([outcome, n]);
});

test("a report of null is no answer, even where false is right", async () => {
  const { input, advice } = await check("Input: 5\nOutput: null\nExpected: false");
  expect([input, advice()]).toEqual([[5], expect.stringContaining("every path")]);
});

test("Nim's reports are read up to its judge's largest pile", async () => {
  const result = await check(report("n = 2147483644", true, false), nim);
  expect(result).toMatchObject({ outcome: "wrong", input: [2147483644] });
  expect((await check(report("n = 2147483648", true, false), nim)).outcome).toBe("unreadable");
});

test.each([
  [report("n = 4", true, false), {}, "nim-game"],
  [report("n = 1000000004", true, false), {}, "nim-game"],
  [report("n = 10", 18, 16), {}, "guess-number"],
  [report("piles = [2,7,9,4,4]", 9, 10), { game: "stone-game" }, "stone-game-ii"],
  [report("maxChoosableInteger = 10\ndesiredTotal = 11", true, false), {}, "can-i-win"],
  [report("n = 2", true, false), nim, "stone-game-iv"],
  [report("nums = [1,2]\nk = 3", 1, 2), {}, undefined],
])("a report for another problem is not debugged: %j", async (paste, problem, belongsTo) => {
  const result = await check(paste, problem);
  expect([result.outcome, result.belongsTo]).toEqual(["unreadable", belongsTo]);
});

describe("our test program's output for 877", () => {
  const problem = { game: "stone-game" };
  async function checkProgram(answer) {
    const judge = await judgeOf(problem);
    const inputs = programCases(await judge.testSuite());
    const expected = await judge.expected(inputs, signal);
    const lines = expected.map((right, at) => `@check ${at} ${answer(right)}`);
    return check(`@check ${inputs.length} calls\n${lines.join("\n")}`, problem);
  }

  test("passes with a constant, and is told why", async () => {
    const { outcome, advice } = await checkProgram(() => true);
    expect([outcome, advice()]).toEqual(["right", expect.stringContaining("is always true")]);
  });

  test("is told to submit only if it solves the game", async () => {
    expect((await checkProgram((right) => right)).advice()).toContain("submit it");
  });
});

test.each(["n,wins", "pile, W/L", "Alice wins"])("the header %j is no answer", async (paste) => {
  expect((await check(paste)).outcome).toBe("unreadable");
});

test("each printed list is a table of its own, and a right one says how little it shows", async () => {
  const { outcome, advice } = await check("[0, 1, 0]\n[0, 1, 0, 1, 1, 0]");
  expect([outcome, advice()]).toEqual(["right", expect.stringContaining("Only these 6 printed")]);
  expect(await check("[0, 1, 0]\n[0, 1, 0, 1, 0]")).toMatchObject({ input: [4] });
});

test("a list called dp starts at pile 0, though it would be right from pile 1", async () => {
  const { input, meanings } = await check("dp = [True, False, True, True, False]");
  expect([input, meanings]).toEqual([[0], undefined]);
});

test("no bug is named while the readings name different ones", async () => {
  const paste = "1 0 1 0 1 1 0 1";
  expect(await check(paste)).toMatchObject({ outcome: "wrong", suspects: [] });
  expect((await check(paste, {}, 0)).suspects.map(({ bug }) => bug)).toEqual(["base-case"]);
});

test.each([
  ["string", "'Tie'", "Tie"],
  ["string", '"Tie"', "Tie"],
  ["number", -3, -3],
  ["number", "None", undefined],
  ["boolean", '"true"', undefined],
  ["boolean", 2, undefined],
])("where a %s is due, %j is read as %j", (answerType, value, answer) => {
  expect(readAnswer(answerType, value)).toBe(answer);
});
