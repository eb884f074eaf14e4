import { expect, test } from "vitest";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { checkOutput } from "../../web/views/check/check-output.js";
import { text } from "../../web/views/check/text.js";

const check = async (paste) =>
  checkOutput(
    await SubtractionGame.open("squares", false),
    paste,
    undefined,
    new AbortController().signal,
  );

test.each([
  ["n,expected,mine", "1,true,true\n2,false,false\n3,true,true\n4,true,false"],
  ["n,mine,expected", "1,true,true\n2,false,false\n3,true,true\n4,false,true"],
])("under %s, the expected column does not hide a wrong answer", async (header, rows) => {
  expect(await check(`${header}\n${rows}`)).toMatchObject({
    outcome: "wrong",
    n: 4,
  });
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
])("%j is read as its writer meant it", async (paste, outcome, n) => {
  const result = await check(paste);
  expect([result.outcome, result.n]).toEqual([outcome, n]);
});

test("a report of null is no answer, even where false is right", async () => {
  const { n, advice } = await check("Input: 5\nOutput: null\nExpected: false");
  expect([n, advice()]).toEqual([5, text.next.noAnswer]);
});
