import { expect, test } from "vitest";
import { readAnswers } from "../../web/model/read-answers.js";

const values = [false, true, false, true, true, false];

test.each([
  "[False, True, False, True, True, False]",
  "[False, True, False, True, True, False, ...]",
  "dp = [False, True, False, True, True, False,]",
  "Output: [false,true,false,true,true,false]\r\n",
  "array([False,  True, False,  True,\n        True, False])",
  "[\n  false, true,\n  false, true,\n  true, false,\n  ... 54 more items\n]",
  "false true false true true false",
  "0 1 0 1 1 0",
  "0.0;1.0;0.0;1.0;1.0;0.0",
  "010110",
  "010 110",
  "FTFTTF",
  "F/T/F/T/T/F",
  "L W L W W L",
  "lwlwwl",
  "dp\tFALSE\tTRUE\tFALSE\tTRUE\tTRUE\tFALSE",
  "\ufeffAlice wins?\r\nFALSE\r\nTRUE\r\nFALSE\r\nTRUE\r\nTRUE\r\nFALSE\r\n",
  "wins\n0\n1\n0\n1\n1\n0",
  "Results for 1 to 60\n\n'L','W','L','W','W','L'",
  "Win/Loss\nL\nW\nL\nW\nW\nL",
  "Alice wins\nno\nyes\nno\nyes\nyes\nno",
])("a bare list, with no first pile assumed: %j", (paste) => {
  expect(readAnswers(paste)).toMatchObject({ form: "values", values });
});

test.each([
  "1 True\n2 False\n3 True",
  "n,wins\r\n1,TRUE\r\n2,FALSE\r\n3,TRUE,\r\n",
  "dp[1] = true\ndp[2] = false\ndp[3] = true",
  "n=1: W, n=2: L, n=3: W",
  "{1: True, 2: False, 3: True}",
  "true,1\nfalse,2\ntrue,3",
  "1 -> 1\n2 -> 0\n3 -> 1",
  "n\t1\t2\t3\nresult\tT\tF\tT",
  "| n | result |\n|---|---|\n| 1 | true |\n| 2 | false |\n| 3 | true |",
])("piles with their answers: %j", (paste) => {
  expect(readAnswers(paste)).toMatchObject({
    form: "pairs",
    answers: [
      { pile: 1, wins: true },
      { pile: 2, wins: false },
      { pile: 3, wins: true },
    ],
  });
});

test.each(["0 2 5", "[0, 2, 5]", "Losing piles: 0, 2, 5,", "losing_pile\n0\n2\n5\n"])(
  "a list of losing piles: %j",
  (paste) => {
    expect(readAnswers(paste)).toMatchObject({
      form: "losing",
      answers: values.map((wins, pile) => ({ pile, wins })),
    });
  },
);

test("a list that says it holds winning piles is read as such", () => {
  const { form, answers } = readAnswers("Winning piles: 1 3 4");
  expect([form, answers.map(({ wins }) => wins)]).toEqual(["winning", [true, false, true, true]]);
});

test("a skipped heading is reported", () => {
  expect(readAnswers("my table\nT F").headings).toEqual(["my table"]);
});

test.each([
  ["True, Flase, True\nFalse", "“Flase” (line 1, column 7)"],
  ["True\nFalse\nNone", "“None” (line 3, column 1)"],
  ["[False, True, ..., True]", "“...” (line 1, column 15)"],
  ["0 1 0 2 1", "“2” (line 1, column 7) is not 0 or 1"],
  ["0 2 7 5", "“5” (line 1, column 7) is out of order"],
  ["0 1 -1", "“-1”"],
  ["True,,False", "“False” (line 1, column 7) comes after an empty entry"],
  ["1 True 2 False 3", "“3” (line 1, column 16) is a pile with no answer"],
  ["True False 7", "“7” (line 1, column 12) does not fit"],
  ["[]", "no answers"],
])("%j is refused, with the place", (paste, says) => {
  expect(() => readAnswers(paste)).toThrow(says);
});

test("a paste is checked up to pile 100,000, and refused above 5 MB", () => {
  const reading = readAnswers("01".repeat(2_000_000));
  expect([reading.values.length, reading.cut]).toEqual([100_001, true]);
  expect(() => readAnswers("0".repeat(5_000_001))).toThrow("5 MB");
  expect(() => readAnswers("é".repeat(3_000_000))).toThrow("5 MB");
});
