import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import { pythonFiles, pythonMegabytes } from "../../web/runner/python-files.js";
import { recognise } from "../../web/runner/recognise.js";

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
  [undefined, "```\nTrue False\n```"],
  [undefined, "Map(2) { 1 => true, 2 => false }"],
  [undefined, "winnerSquareGame(1) = true"],
  [undefined, "Result for (n = 1): true"],
  [undefined, "Runtime Error\n    return dp[n]\nLine 4 in winnerSquareGame (Solution.py)"],
  [undefined, "Runtime Error\nLine 9: runtime error: in std::vector<bool>::at(stl_vector.h)"],
  [undefined, "@check 3 calls\nterminate called after throwing 'std::out_of_range'"],
])("%s: %j", (language, paste) => {
  expect(recognise(paste)?.language).toBe(language);
});

test("the size that is stated for Python is its size", () => {
  const sizes = pythonFiles.map((file) => statSync(join(root, "node_modules/pyodide", file)).size);
  expect(sizes.reduce((sum, size) => sum + size) / 1e6).toBeCloseTo(pythonMegabytes, 1);
});
