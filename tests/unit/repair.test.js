// From wrong code to the line that is named, the change, and the first wrong cell.
import { describe, expect, test } from "vitest";
import { followSearch } from "../../web/check/sandbox/follow-search.js";
import { check } from "../support/check-in-node.js";
import { blamedLine, unclearSolutions, wrongSolutions } from "../support/wrong-solutions.js";

const newLines = ({ search }) => search.changes.map(({ line, after }) => [line, after.trim()]);

test.each(wrongSolutions)("1510: %s", async (_, paste, pile) => {
  const { input, search } = await check(paste);
  expect([input, search.repair.lines]).toEqual([[pile], [blamedLine(paste)]]);
});

const table = `function stoneGameIII(row) {
  const lead = Array(row.length + 1).fill(0);
  for (let at = row.length - 1; at >= 0; at--) {
    let best = -Infinity;
    let sum = 0;
    for (let to = at; to < at + 3 && to < row.length; to++) {
      sum += row[to];
      best = Math.max(best, sum - lead[to + 1]);
    }
    lead[at] = best;
  }
  return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}`;
const check1406 = (paste, options) => check(paste, { game: "stone-game-iii", ...options });

test("the first wrong cell is given with its right value, in the learner's own layout", async () => {
  const ring = table.replace(/lead\[(at|to \+ 1)\]/g, "lead[($1) % 4]").replace("sum -", "sum +");
  const { input, replay } = await check1406(ring.replace("row.length + 1", "4"));
  const [first, second] = input;
  expect(input).toHaveLength(2);
  // With the slip, one stone and the rest add up to as much as taking both.
  expect(replay.explanation).toBe(
    `Line 10 sets lead[0] to ${first + second}. With the change, it is ${first - second}.`,
  );
});

test("two faults get two changes", async () => {
  const result = await check1406(table.replace("-Infinity", "0").replace("] > 0", "] >= 0"));
  expect(result.search.repair.lines).toEqual([4, 12]);
});

test("a line that has to cross a brace is named, and moved", async () => {
  const outside = table
    .replace("    let sum = 0;\n", "")
    .replace("  for (let at", "  let sum = 0;\n$&");
  const { search } = await check1406(outside);
  expect(search.repair.lines).toEqual([3]);
  expect(search.repair.source).toContain("at--) {\n    let sum = 0;\n");
});

test.each([
  [
    "rolling variables that shift in the wrong order",
    "stone-game-iii",
    `function f(v) {
      let a = 0, b = 0, c = 0;
      for (let i = v.length - 1; i >= 0; i--) {
        const [x, y = NaN, z = NaN] = v.slice(i);
        const best = Math.max(...[x - a, x + y - b, x + y + z - c].filter(isFinite));
        a = best; b = a; c = b;
      }
      return a > 0 ? "Alice" : a < 0 ? "Bob" : "Tie";
    }`,
    [6, "c = b; b = a; a = best;"],
  ],
  [
    "a table that had to be a copy",
    "stone-game-vii",
    `function f(v) {
      const sums = v;
      const lead = v.map(() => 0);
      for (let gap = 1; gap < v.length; gap++)
        for (let i = 0; i + gap < v.length; i++) {
          sums[i] += v[i + gap];
          lead[i] = Math.max(sums[i] - v[i] - lead[i + 1], sums[i] - v[i + gap] - lead[i]);
        }
      return lead[0];
    }`,
    [2, "const sums = [...v];"],
  ],
  [
    "a sum of two sides, of which the worse counts",
    "guess-number",
    `function f(n, low = 1, known = {}) {
      if (low >= n) return 0;
      const key = [low, n];
      if (key in known) return known[key];
      let cost = Infinity;
      for (let k = low; k <= n; k++) cost = Math.min(cost, k + f(k - 1, low, known) + f(n, k + 1, known));
      return (known[key] = cost);
    }`,
    [6, expect.stringContaining("k + Math.max(f(k - 1, low, known), f(n, k + 1, known))")],
  ],
])("%s", async (_, game, paste, change) => {
  const keep = (input) => input.length <= 8 && (input.length > 1 || input[0] <= 30);
  expect(newLines(await check(paste, { game, keep }))).toEqual([change]);
});

test("TypeScript keeps its types, and none of them is edited", async () => {
  const typed = table
    .replace("(row)", "(row: number[]): 'Alice' | 'Bob' | 'Tie'")
    .replace("let best = -Infinity", "let best: number = 0");
  expect(newLines(await check1406(typed))).toEqual([[4, "let best: number = -Infinity;"]]);
});

test.each([
  [
    "indented, under text beyond ASCII",
    "    # 石子 🪨\n    def f(n):\n        é = '🪨'; return n % 2 == 1",
    3,
  ],
  [
    "in Python 2",
    "class Solution(object):\n  def f(self, n):\n    print n\n    return n - n / 2 * 2 == 1",
    4,
  ],
  ["above a driver", "def f(n):\n\treturn n % 2 == 1\nprint(f(int(input())))", 2],
  ["among notes", "Mine:\n```py\ndef f(n):\n    return n % 2 == 1\n```\nWhy?", 4],
])("Python %s is changed in place", async (_, paste, line) => {
  const { search } = await check(paste, { game: "divisor-game" });
  expect(search.repair.lines).toEqual([line]);
  expect(search.appliedTo(paste)).toBe(paste.replace("== 1", "!= 1"));
});

test("code that came with line numbers is applied without them", async () => {
  const paste = "1 def f(n):\n2     return n % 2 == 1";
  const { search } = await check(paste, { game: "divisor-game" });
  expect(search.appliedTo(paste)).toBe(" def f(n):\n     return n % 2 != 1");
});

test.each([
  "def f(n):\n    k = 2\n    while k < 3:\n        try: k = k * k + 1\n        except: pass\n    return n % 2 == 1 and k > 9",
  "function f(n) {\n  for (let k = 0; k < 3; k++) try { n += 2 } catch {}\n  return n % 2 === 1 && n > 99;\n}",
])("variants that never end do not stop the search: %j", async (paste) => {
  const { search } = await check(paste, { game: "divisor-game" });
  expect(search.repair.edits).toBeLessThanOrEqual(2);
});

describe("with no repair", () => {
  test.each(unclearSolutions)("nothing is claimed of %s", async (_, paste) => {
    const { search, replay, line } = await check(paste, { seconds: 0.2 });
    expect([search.repair, line, replay.explanation]).toEqual([undefined, undefined, ""]);
  });

  test.each(["dp", "losing", "playerTurn"])(
    "a fact is stated about a table called %s",
    async (name) => {
      const paste = `function f(n) {
      const ${name} = [false];
      for (let i = 1; i <= n; i++) ${name}[i] = !${name}[i - 1];
      return ${name}[n];
    }`;
      expect((await check(paste, { seconds: 0.2 })).replay.explanation).toBe(
        `Line 3 sets ${name}[4] to false. Pile 4 is a win.`,
      );
    },
  );

  test("a change that passes only the small cases is not called a repair", async () => {
    const paste = "const divisorGame = (n) => n % 2 === 1 || n > 300;";
    const keep = ([n]) => n <= 100 || n >= 999 || n === 101;
    const { search } = await check(paste, { game: "divisor-game", seconds: 1, keep });
    expect(search.repair).toBeUndefined();
  });
});

test.for([null, [null], [{ start: 0, end: 0, line: 1, text: {} }]])(
  "a candidate of the wrong shape is dropped: %j",
  async (edits) => {
    const port = {};
    const search = followSearch(port, new AbortController().signal);
    for (const type of ["candidate", "finished"]) port.onmessage({ data: { type, edits } });
    expect(await search).toEqual({ edits: undefined, finished: true });
  },
);
