// A learner's C++, compiled by the page's own Clang: verdicts, errors' lines, replays and repairs.
import { expect, test, vi } from "vitest";
import { check } from "../support/check-in-node.js";
import { markedLine, solution, table } from "../support/cpp-solutions.js";

vi.setConfig({ testTimeout: 180_000 });

const game = "stone-game-iv";
const eventsOf = ({ test: { run } }) => run.recorded.recording.steps.flatMap((step) => step.events);

test.each([
  ["a table", table(), "read"],
  [
    "an array of variable length",
    table({ declare: "bool wins[n + 1]; memset(wins, 0, n + 1);" }),
    "write",
  ],
  [
    "a bool that is set later",
    table({ declare: "bool later;\nvector<bool> wins(n + 1);\nlater = true;" }),
    "read",
  ],
  [
    "a table of long",
    solution(`vector<long> score(n + 1, -1e18);
      for (long pile = 1; pile <= n; pile++)
        for (long root = 1; root * root <= pile; root++)
          score[pile] = max(score[pile], -score[pile - root * root]);
      return max(score[n], 0L) > 1e17;`),
    "write",
  ],
  [
    "a C++23 lambda with a map",
    solution(`unordered_map<int, bool> known;
      auto wins = [&](this auto&& wins, int pile) -> bool {
        if (known.count(pile)) return known[pile];
        for (int root = sqrt(pile); root > 0; root--)
          if (!wins(pile - root * root)) return known[pile] = true;
        return known[pile] = false;
      };
      return wins(n);`),
    "write",
  ],
  [
    "a map with keys in braces, and operators as words",
    solution(`map<pair<int, int>, int> known;
      auto wins = [&](auto& self, int pile) -> bool {
        if (known.count({pile, 0}) and ~known[{pile, 0}]) return known[{pile, 0}];
        for (int root = int(sqrt(long(pile))); root > 0 or false; root--)
          if (not self(self, pile - root * root)) return known[{pile, 0}] = true;
        return known[{pile, 0}] = false;
      };
      return wins(wins, n);`),
    "write",
  ],
  [
    "a set, a large member, pragmas, macros and a main",
    `#include <bits/stdc++.h>
#pragma GCC optimize("O3")
#define int long long
${solution(
  `set<int> lost = {0};
   for (int pile = 1; pile <= n; pile++) {
     for (int root = 1; root * root <= pile; root++)
       if (lost.count(pile - root * root)) seen[pile][0] = 1;
     if (!seen[pile][0]) lost.insert(pile);
   }
   return !lost.contains(n);`,
  " int seen[1001][1000];",
)}
signed main() { cout << Solution().winnerSquareGame(4); }`,
    "read",
  ],
])("%s is right, and is recorded", async (_, source, type) => {
  const result = await check(source, { game });
  expect(result.outcome, result.quote?.()).toBe("right");
  expect(result.test.run.recorded.recording.answer).toBe(false);
  expect(eventsOf(result).map((event) => event.type)).toContain(type);
});

// Each is true on the judge, which has 64-bit sizes, GCC's library and every header.
test.each([
  ["a key in a size_t", "(size_t)n << 32 != 0 && (unsigned long)n << 40 >> 40 == n"],
  [
    "a size less than zero",
    "(long)(wins.size() - n - 2) == -1 && min(size_t(1), wins.size()) == 1",
  ],
  [
    "a function of GCC's",
    "gcd(4 * n, 6 * n) == 2 * n && std::__lg(9) == 3",
    "int gcd(int a, int b) { return __gcd(a, b); }\n",
  ],
  ["the GNU C library's names", "uint(-1) > 0 && (ulong)n << 32 > 0 && LONG_LONG_MAX > INT_MAX"],
  [
    "a throw that is not reached",
    "sign(n) == 1",
    'int sign(int a) { if (a < 0) throw invalid_argument("negative"); if (a) return 1; throw; }\n',
  ],
  [
    "a comment that names every rare header",
    "n > 0",
    "// any atomic chrono complex format forward_list fstream numbers print regex valarray variant\n",
  ],
  [
    "a use of some headers' names",
    "n > 0",
    "void f(int any, int atomic, int complex, int format, int numbers, int print) {}\n",
  ],
  [
    "a use of the other headers' names",
    "n > 0",
    "void f(int forward_list, int regex, int variant) {}\n",
  ],
  [
    "a search that finds nothing",
    "isMissing()",
    `bool isMissing() { size_t at = string("a").find('b'); return at == -1 && at == string::npos; }\n`,
  ],
  ["a file that it tries to write", `((void)(ofstream("runtime.txt") << 0), true)`],
  ["a rare header", `valarray<int>(1, 3).sum() == 3 && chrono::seconds(1).count() == 1`],
  [
    "the library's own size_t",
    "lengthOf(array<int, 3>()) == 3",
    "template <size_t N> int lengthOf(array<int, N>) { return N; }\n",
  ],
])("%s works as on the judge, and is recorded", async (_, truth, before = "") => {
  const source = before + table().replace("return wins[n]", `return wins[n] == (${truth})`);
  expect(source).toContain(truth);
  const result = await check(source, { game });
  expect(result.outcome, result.quote?.()).toBe("right");
  expect(result.test.run.recorded.recording.answer).toBe(false);
});

test.each([
  ["a missing semicolon", solution("int a = 1 // here\nreturn a;"), "does not compile", undefined],
  [
    "an error inside a header",
    solution("list<int> a;\nsort(a.begin(), a.end()); // here\nreturn 1;"),
    "does not compile",
    undefined,
  ],
  [
    "a missing brace",
    `${solution("if (n) {\nreturn true;")} // here`,
    "does not compile",
    undefined,
  ],
  ["a vector's index", solution("vector<int> a(2);\nreturn !a[n]; // here"), "out of range", [2]],
  [
    "an index after a call",
    solution(
      "vector<int> a(1);\nreturn a.at(same(n)); // here",
      "\nint same(int k) {\nreturn k;\n}",
    ),
    "out of range",
    [1],
  ],
  ["an array's index", solution("int a[2] = {};\nreturn !a[n]; // here"), "out of range", [2]],
  [
    "a local array that has no values",
    solution("bool wins[n + 1];\nbool result;\nresult = !wins[n]; // here\nreturn result;"),
    "never given a value",
    [1],
  ],
  [
    "an index just past a large member, at the largest input",
    table({ declare: "" })
      .replace("public:", "bool wins[100000] = {};\npublic:")
      .replace("break; }", "break; } // here"),
    "out of range",
    [100_000],
  ],
  ["an overflow", solution("int a = INT_MAX - 1;\na += n; // here\nreturn a;"), "did not fit", [2]],
  ["a throw", solution("if (n == 2) throw 1; // here\nreturn 1;"), "raised an error", [2]],
  ["a division by zero", solution("int a = n - 2;\nreturn 6 / a; // here"), "by zero", [2]],
  [
    "a missing return",
    "bool winnerSquareGame(int n) {\nif (n == 1) return true;\n} // here",
    "without returning",
    [2],
  ],
])("%s gives its line, its input and a sentence", async (_, source, words, input) => {
  const result = await check(source, { game, keep: () => true });
  expect(result.basis(), result.quote()).toContain(words);
  expect([result.outcome, result.line, result.input]).toEqual(["error", markedLine(source), input]);
});

test("an index beyond an array from new is an error", async () => {
  const result = await check(table({ declare: "int* wins = new int[n]();" }), { game });
  expect([result.outcome, result.input]).toEqual(["error", [1]]);
  expect(result.basis()).toContain("out of range");
});

test("a function with another name passes, and is told to take the judge's", async () => {
  const result = await check(table().replace("winnerSquareGame", "winnerSquaregame"), { game });
  expect(result.outcome).toBe("right");
  expect(result.advice()).toContain("calls winnerSquareGame, so rename winnerSquaregame");
});

test("what was printed before a crash is kept", async () => {
  const result = await check(solution(`cout << "at " << n;\nassert(n > 1);\nreturn 1;`), { game });
  expect(result.prints()).toContain("at 1");
  expect(result.quote()).toContain("n > 1");
});

test("a strict bound is repaired", async () => {
  const { outcome, search } = await check(table({ test: "root * root < pile" }), {
    game,
    seconds: 60,
  });
  expect([outcome, search.repair?.source]).toEqual(["wrong", table()]);
});

test("code with operators as words is repaired", async () => {
  const worded = (test) => table({ test }).replace("!wins", "not wins");
  const { search } = await check(worded("root * root < pile and ~n"), { game, seconds: 60 });
  expect(search.repair?.source).toBe(worded("root * root <= pile and ~n"));
});

test("code that needs wide sizes and a rare header is repaired", async () => {
  const declare = "valarray<int> wins(0, ((size_t)n << 32 >> 32) + 1);";
  const { search } = await check(table({ declare, test: "root * root < pile" }), {
    game,
    seconds: 60,
  });
  expect(search.repair?.source).toBe(table({ declare }));
});

test("a best that starts at 0 is repaired", async () => {
  const source = `class Solution {
public:
    string stoneGameIII(vector<int>& stones) {
        int count = stones.size();
        vector<int> ahead(count + 1, 0);
        for (int i = count - 1; i >= 0; --i) {
            int best = 0, sum = 0; // here
            for (int k = 0; k < 3 && i + k < count; ++k) {
                sum += stones[i + k];
                best = max(best, sum - ahead[i + k + 1]);
            }
            ahead[i] = best;
        }
        if (ahead[0] == 0) return "Tie";
        return ahead[0] > 0 ? "Alice" : "Bob";
    }
};`;
  const { search } = await check(source, { game: "stone-game-iii", seconds: 60 });
  expect(search.repair?.lines).toEqual([markedLine(source)]);
});

test("code whose loops are macros keeps its verdict, with no replay", async () => {
  const source = `#define UPTO(i, last) for (int i = 1; i <= last; i++)
${solution(`vector<int> wins(n + 1);
  UPTO(pile, n) UPTO(root, sqrt(pile)) wins[pile] |= !wins[pile - root * root];
  return wins[n];`)}`;
  expect(await check(source, { game })).toMatchObject({ outcome: "right", replay: undefined });
});
