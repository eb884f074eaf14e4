// The breadth of what learners paste, run as the sandbox's workers run it but without a browser.
import { loadPyodide } from "pyodide";
import { beforeAll, describe, expect, test } from "vitest";
import { longestPrints } from "../../web/check/sandbox/limits.js";
import { recognise } from "../../web/check/source/recognise.js";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { typescript } from "../../web/check/javascript/typescript.js";
import { judge } from "../../web/check/sandbox/worker/judge.js";
import { python } from "../../web/check/python/interpreter.js";
import * as solutions from "../support/solutions.js";

const { method, inputsFor, rightAnswers } = solutions;
const piles = [1, 2, 3, 4, 5, 7, 8, 34, 35];

let pyodide;
beforeAll(async () => (pyodide = await loadPyodide()));

const interpreters = {
  python: () => python(pyodide),
  javascript: () => javascript(),
  typescript: () => javascript(typescript),
};

function run(paste, inputs = inputsFor(piles)) {
  const { language, source } = recognise(paste);
  const reports = [];
  judge(interpreters[language](), { source, method, inputs }, (report) => reports.push(report));
  const all = (type) => reports.filter((report) => report.type === type);
  return {
    answers: all("returned").map(({ value }) => value),
    failure: all("failed")[0]?.failure,
    prints: all("printed")
      .map(({ text }) => text)
      .join(""),
  };
}

const takes = "for r in range(1, isqrt(n) + 1)";
const bare = `@cache\ndef wins(n):\n    return any(not wins(n - r * r) ${takes})\n`;
const arrow = `const wins = (n) => {
  for (let r = 1; r * r <= n; r++) if (!wins(n - r * r)) return true;
  return false;
}\n`;

describe("right solutions", () => {
  test.each([
    ["Python's template", solutions.python],
    ["a fence amid prose", `Mine:\n\`\`\`py\n${solutions.python}\`\`\`\nWhy is it slow?`],
    ["no-break spaces", solutions.python.replaceAll(" ", "\u00a0").replaceAll("\n", "\r\n")],
    ["a method without its class", solutions.python.replace("class Solution:\n", "")],
    ["a function of any name", bare],
    ["a helper below", `${bare.replace("isqrt", "root")}def root(n):\n    return int(sqrt(n))`],
    ["a printing function", `${bare}def show(limit):\n    for n in range(limit): print(wins(n))`],
    ["a driver that reads input", `${bare}def main():\n    print(wins(int(input())))\nmain()`],
    ["a failing assertion", `${solutions.python}s = Solution()\nassert s.winnerSquareGame(2)`],
    ["a guarded driver", `${bare}if __name__ == "__main__":\n    while True: pass`],
    ["a future import", `from __future__ import annotations\n${bare}`],
    [
      "Python 2",
      `class Solution(object):
    def winnerSquareGame(self, n):
        print "pile", n
        dp = [False] * (2 * n / 2 + 1)
        for i in xrange(1, n + 1):
            dp[i] = not all(dp[i - r * r] for r in xrange(1, int(i ** 0.5) + 1))
        return dp[n]`,
    ],
    [
      "Python 2's lists, has_key and /=",
      `class Solution(object):
    def winnerSquareGame(self, n):
        n *= 2
        n /= 2
        takes = filter(None, map(lambda k: k * k, [0] + range(int(n ** 0.5) + 1)))
        lost = {0: True}
        for pile in range(1, n + 1):
            if not any(lost.has_key(pile - take) for take in takes): lost[pile] = True
        return n not in lost`,
    ],
    [
      "the judge's array",
      bare.replace("return any(", "return any(array('b', (").replace(/\n$/, "))"),
    ],
    ["the judge's lodash", arrow.replace("return false", "return _.stubFalse()")],
    [
      "lodash by name",
      `const _ = require("lodash");\n${arrow.replace("return false", "return _.stubFalse()")}`,
    ],
    ["JavaScript's template", solutions.javascript],
    ["TypeScript's template", solutions.typescript],
    ["an arrow with a driver", `${arrow}console.log(wins(7))\nmodule.exports = { wins }`],
    ["a driver for Node", `const fs = require("fs");\nconst n = +fs.readFileSync(0);\n${arrow}`],
    ["an export", `${arrow}export default wins;`],
    ["a class", `${arrow}class Solution { solve(n) { return wins(n); } }`],
    [
      "a memoising wrapper",
      `const keep = (f, seen = []) => (n) => (seen[n] ??= f(n));\n${arrow.replace("(n) =>", "keep((n) =>").trim()})`,
    ],
  ])("%s", (_, paste) => {
    expect(run(paste)).toMatchObject({ answers: rightAnswers(piles), failure: undefined });
  });
});

// 19,989 loses and 19,990 wins, with squares and also with takes of 1 and 2.
const deepPiles = [19_989, 19_990];

test.each([
  ["cache", solutions.python],
  [
    "lru_cache",
    `import sys\nfrom functools import lru_cache\nsys.setrecursionlimit(1000)\n${bare.replace("cache", "lru_cache(maxsize=None)")}`,
  ],
  ["map", `@functools.cache\ndef wins(n):\n    return not all(map(wins, (n - r * r ${takes})))`],
  [
    "max",
    "@cache\ndef wins(n):\n    return max((not wins(n - k) for k in (1, 2) if k <= n), default=False)",
  ],
  [
    "a dict",
    `def wins(n, memo={}):
    if n not in memo: memo[n] = any(not wins(n - r * r) ${takes})
    return memo[n]`,
  ],
])("Python recurses 20,000 deep through %s", (_, paste) => {
  expect(run(paste, inputsFor(deepPiles))).toMatchObject({
    answers: [false, true],
    failure: undefined,
  });
});

test("each call has a new Solution, while the module and default arguments survive", () => {
  const paste = `calls = []
class Solution:
    def __init__(self): self.own = []
    def count(self, n, default=[]):
        for kept in (calls, self.own, default): kept.append(n)
        return len(calls) * 100 + len(self.own) * 10 + len(default)`;
  expect(run(paste, [[1], [1]]).answers).toEqual([111, 212]);
});

test.each([
  "def lead(piles, bonus): return sum(piles) + bonus",
  "function lead(piles, bonus) { return piles[0] + piles[1] + bonus }",
])("other problems have other arguments: %s", (paste) => {
  expect(run(paste, [[[5, 3], 1]]).answers).toEqual([9]);
});

test.each([
  ["def f(n): return [None, 0, 1, True, 'True', inf][n]", ["None", 0, 1, true, "'True'", "inf"]],
  [
    "const f = (n) => [undefined, 0, 1, true, 'true', NaN][n]",
    ["undefined", 0, 1, true, '"true"', "NaN"],
  ],
])("results that are not booleans stay distinct: %s", (paste, answers) => {
  expect(run(paste, inputsFor([0, 1, 2, 3, 4, 5])).answers).toEqual(answers);
});

test.each([
  ["```\ndef f(n):\n    dp = [0] * 3\n    return dp[n]\n```", "exception", 4, "IndexError"],
  [
    "def f(n):\n    return g(n, 0)\n@cache\ndef g(n, k):\n    return n // k",
    "exception",
    5,
    "Zero",
  ],
  ["dp = []\ndp[1] = 1\ndef f(n): return dp[n]", "exception", 2, "IndexError"],
  ["def f(n):\n    exit()", "exception", 2, "SystemExit"],
  ["def f(n):\n    if n = 1: return True", "syntax", 2, "SyntaxError"],
  ["def f(n):\n    return f(n)", "stack-overflow", 2, "RecursionError"],
  ["def f(n):\n    return [0] * 10**9", "memory", 2, "MemoryError"],
  ["import numpy\ndef f(n): return numpy.e", "missing-module", 1, "numpy"],
  ["def f(n):\n    return SortedList()", "missing-library", 2, "sortedcontainers"],
  [
    "function f(n) {\n  return new MinPriorityQueue();\n}",
    "missing-library",
    2,
    "datastructures-js",
  ],
  ["function f(n) {\n  return require('mathjs');\n}", "missing-library", 2, "mathjs"],
  ["for i in range(3):\n    print(i)", "no-function", undefined, ""],
  ["// mine\nfunction f(n) {\n  return dp[n];\n}", "exception", 3, "ReferenceError"],
  [
    "type N = number;\nfunction f(n: number) {\n  return (n as any).a.b;\n}",
    "exception",
    3,
    "TypeError",
  ],
  ["function f(n) {\n  return n +;\n}", "syntax", 2, "SyntaxError"],
  ["function f(n: number) {\n  return n +;\n}", "syntax", 2, "SyntaxError"],
  ["function f(n) { return !f(n); }", "stack-overflow", 1, "RangeError"],
])("%j fails as %s", (paste, kind, line, words) => {
  const { failure, prints } = run(paste);
  expect(prints).toBe("");
  expect([failure?.kind, failure?.line]).toEqual([kind, line]);
  expect(failure.message).toContain(words);
});

test.each([
  "def f(n):\n    for i in range(2000): print('pile', n)\n    return True",
  "function f(n) { for (let i = 0; i < 2000; i++) console.log('pile', n); return true }",
])("prints are kept up to a cap, and the code runs on: %j", (paste) => {
  const { prints, answers } = run(paste, [[1], [2]]);
  expect(prints).toBe("pile 1\n".repeat(2000).slice(0, longestPrints + 1));
  expect(answers).toEqual([true, true]);
});
