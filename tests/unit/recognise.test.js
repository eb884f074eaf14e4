import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { pythonFiles, pythonMegabytes } from "../../web/check/python/files.js";
import { localImportIn, recognise } from "../../web/check/source/recognise.js";

test.each([
  ["python", "def f(n):\n    return n // 2 # like bool f(int n) {"],
  ["python", "\u00a0\u00a0def f(\n  n: int,\n) -> bool:\n    pass"],
  ["python", "wins = lambda n: n % 5 != 2"],
  ["javascript", "/** @param {number} n: number */\nvar f = function(n) {};"],
  ["javascript", "const f = n => n % 2"],
  ["typescript", "const f = (n: number): boolean => true"],
  ["typescript", "class Solution { public solve(n: number): boolean { return true } }"],
  ["cpp", "class Solution {\npublic:\n  bool f(int n) { return true; }\n};"],
  ["cpp", "int f(int n) { return 1; }"],
  ["java", "class Solution {\n  public boolean f(int n)\n  {\n  }\n}"],
  ["other", "func f(n int) bool {\n}"],
  ["other", "impl Solution { pub fn f(n: i32) -> bool {} }"],
  ["other", "public class Solution { public bool F(int n) {} }"],
  ["python", `won = [${"True, False, ".repeat(3000)}]\ndef f(n):\n    return won[n]`],
  [undefined, "Main.java:9: error: ';' expected\n  public boolean f(int n) { return true }"],
  [undefined, "check.cpp: In member function 'bool Solution::f(int)':\n  bool f(int n) { x; }"],
  ["python", "dp = [False] * (n + 1)"],
  ["python", "n % 4 == 0"],
  [undefined, "1 True\nTraceback (most recent call last):\n    return dp[n]\nIndexError"],
  [undefined, "return value: True\nreturn value: False"],
  [undefined, "```\nTrue False\n```"],
  [undefined, "Map(2) { 1 => true, 2 => false }"],
  [undefined, "winnerSquareGame(1) = true"],
  [undefined, "Result for (n = 1): true"],
  [undefined, "Runtime Error\n    return dp[n]\nLine 4 in winnerSquareGame (Solution.py)"],
  [undefined, "Runtime Error\nLine 9: runtime error: in std::vector<bool>::at(stl_vector.h)"],
  [undefined, "@check 3 calls\nterminate called after throwing 'std::out_of_range'"],
])("%s: paste %#", (language, paste) => {
  expect(recognise(paste)?.language).toBe(language);
});

test.each([
  ["return n % 4 == 0", "python", true],
  ["def wins(i):\n    return i > 0\nreturn wins(n)", "python", true],
  ["if n < 4: return True\nelse: return n // 4 > 1", "python", true],
  ["const wins = (i) => { return i > 0 };\nreturn wins(n);", "javascript", true],
  ["vector<bool> dp(n + 1);\nreturn dp[n];", "cpp", true],
  ["boolean[] dp = new boolean[n + 1];\nreturn dp[n];", "java", true],
  ["def f(n): return n", "python", false],
  ["function f(n) {\nreturn n;\n}\n// return early", "javascript", false],
  ["class Solution:\n  def f(self, n):\n    return n\n# return early", "python", false],
  ["f = lambda n: n > 1  # return the answer", "python", false],
])("%j is %s, and a bare body: %s", (paste, language, isBody) => {
  expect(recognise(paste)).toMatchObject({ language, isBody });
});

test.each([
  ["9def f(n):\n10    return 1\n11", "def f(n):\n    return 1\n"],
  [" 9 | def f(n):\n10 |     return n", " def f(n):\n     return n"],
  ["1\n2\nint f(int n) {\n}", "\n\nint f(int n) {\n}"],
  ["def f(n):\n  print(“n”, ‘é’)\n  print('“n”')", `def f(n):\n  print("n", 'é')\n  print('“n”')`],
  ["```\nidea\n```\n```js\nvar f = (n) => 1\n```\nDone.", "\n\n\n\nvar f = (n) => 1"],
])("%j is tidied, and keeps its lines", (paste, source) => {
  expect(recognise(paste).source).toBe(source);
});

test("of several solutions in notes, the last is taken and its line is known", () => {
  const blocks = ["def slow(n): return 1", "def fast(n): return 1", "for n in range(9): fast(n)"];
  const { source, blockLine } = recognise(blocks.map((code) => `~~~\n${code}\n~~~\n`).join(""));
  expect([source.trim(), blockLine]).toEqual([blocks[1], 5]);
});

test.each([
  ['#include <vector>\n#include "util.h"', "util.h"],
  ['#include "bits/stdc++.h"', undefined],
  ['import { isqrt } from "./maths.js";', "./maths.js"],
  ['const fs = require("fs"), u = require("../u");', "../u"],
])("%j imports the learner's own %s", (source, file) => {
  expect(localImportIn(source)).toBe(file);
});

test("the size that is stated for Python is its size", () => {
  const sizes = pythonFiles.map((file) => statSync(join(root, "node_modules/pyodide", file)).size);
  expect(sizes.reduce((sum, size) => sum + size) / 1e6).toBeCloseTo(pythonMegabytes, 1);
});
