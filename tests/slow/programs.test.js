// The programs that we hand back for C++ and Java: compiled, run, and read as the box would.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { which } from "../../tools/shell.js";
import { range } from "../../web/model/numbers.js";
import { readProgramOutput } from "../../web/check/programs/output.js";
import { completeProgram } from "../../web/check/programs/program.js";
import { recognise } from "../../web/check/source/recognise.js";
import { inputsFor, method, rightAnswers } from "../support/solutions.js";

const folder = mkdtempSync(join(tmpdir(), "programs-"));
afterAll(() => rmSync(folder, { recursive: true }));

const piles = [...range(1, 500), 100_000];

function outputOf(paste, inputs, skip) {
  const code = recognise(paste);
  if (!which({ cpp: "c++", java: "javac" }[code.language])) skip();
  const { fileName, source, command } = completeProgram(code, { method, inputs });
  writeFileSync(join(folder, fileName), source);
  const { stdout, stderr } = spawnSync(command, { cwd: folder, shell: true, encoding: "utf8" });
  return stdout + stderr;
}

test.for([
  `#include <bits/stdc++.h>
  class Solution {
    vector<int> memo = vector<int>(100001, -1);
    bool wins(int n) {
      if (memo[n] < 0) {
        memo[n] = 0;
        for (int r = 1; r * r <= n && !memo[n]; r++) memo[n] = !wins(n - r * r);
      }
      return memo[n];
    }
  public:
    bool solve(int n) { cout << "} pile " << setw(popcount(1uz)) << n; return wins(n); } // {
  };
  int main() { cout << Solution().solve(7); }`,
  `package games;
  import java.util.HashMap;
  import javafx.util.Pair;
  public class Main {
    static Map<Pair<Integer, Integer>, Boolean> memo = new HashMap<>();
    private static boolean wins(int n) {
      Pair<Integer, Integer> key = new Pair<>(n, 0);
      if (memo.containsKey(key)) return memo.get(key);
      boolean found = false;
      for (int r = 1; r * r <= n && !found; r++) found = !wins(n - r * r);
      memo.put(key, found);
      return found;
    }
    public static void main(String[] args) { System.out.println(Main.wins(7)); }
  }`,
])("a solution with a driver of its own is read as right: %#", (paste, { skip }) => {
  const { results, missing } = readProgramOutput(
    outputOf(paste, inputsFor(piles.toReversed()), skip),
  );
  const wins = rightAnswers(piles);
  expect(results.toReversed()).toEqual(piles.map((key, at) => ({ key, text: String(wins[at]) })));
  expect(missing).toBe(0);
});

test.for([
  "int pick(vector<int>& piles, int at) { return piles.at(at); }",
  "public int pick(int[] piles, int at) { return piles[at]; }",
])("a bare function takes lists, and its crash shows: %s", (paste, { skip }) => {
  const inputs = [0, 1, 2].map((at) => [[5, 3], at]);
  expect(readProgramOutput(outputOf(paste, inputs, skip))).toMatchObject({
    results: [
      { key: 0, text: "5" },
      { key: 1, text: "3" },
    ],
    missing: 1,
  });
});

test.for([
  "int digest(vector<int>& row) { int sum = 0; for (int x : row) sum = (sum * 31 + x + 9) % 999983; return sum; }",
  "public int digest(int[] row) { int sum = 0; for (int x : row) sum = (sum * 31 + x + 9) % 999983; return sum; }",
])("rows that are too long to write out are generated: %s", (paste, { skip }) => {
  const repeated = (block, length) => Array.from({ length }, (_, at) => block[at % block.length]);
  const rows = [
    [7],
    range(1, 100),
    repeated([0], 50_000),
    [...repeated([5, -9, -9], 20_000), ...repeated([1, 2], 29_997), 3, 4, 5],
  ];
  const output = outputOf(
    paste,
    rows.map((row) => [row]),
    skip,
  );
  expect(readProgramOutput(output).results.map(({ text }) => Number(text))).toEqual(
    rows.map((row) => row.reduce((sum, x) => (sum * 31 + x + 9) % 999_983, 0)),
  );
});

test("code with no function to call gives no program", () => {
  expect(completeProgram(recognise("int main() {}"), { method, inputs: [[1]] })).toBeUndefined();
});
