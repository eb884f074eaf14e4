// Records code as the sandbox's workers do.
import { loadPyodide } from "pyodide";
import { beforeAll, describe, expect, test } from "vitest";
import { listingFor } from "../../web/games/stone-game-iv/listings/listings.js";
import { settingTable } from "../../web/model/setting-table.js";
import { mostSteps } from "../../web/check/sandbox/limits.js";
import { recognise } from "../../web/check/source/recognise.js";
import { readRecording } from "../../web/check/sandbox/recording.js";
import { javascript } from "../../web/check/javascript/interpreter.js";
import { typescript } from "../../web/check/javascript/typescript.js";
import { judge } from "../../web/check/sandbox/worker/judge.js";
import { python } from "../../web/check/python/interpreter.js";
import { History } from "../../web/check/replay/history.js";
import { fixListing } from "../../web/views/mistakes/fix.js";
import { method } from "../support/solutions.js";

let pyodide;
beforeAll(async () => (pyodide = await loadPyodide()));

const interpreters = {
  python: () => python(pyodide),
  javascript: () => javascript(),
  typescript: () => javascript(typescript),
};

function run(paste, inputs, watch = { expected: [], sample: inputs.length - 1 }) {
  const { language, source } = recognise(paste);
  const reports = [];
  judge(interpreters[language](), { source, method, inputs, watch }, (one) => reports.push(one));
  const all = (type) => reports.filter((report) => report.type === type);
  const [{ index, json }] = all("recorded");
  return {
    answers: all("returned").map(({ value }) => value),
    prints: all("printed")
      .map(({ text }) => text)
      .join(""),
    index,
    recording: readRecording(json),
  };
}

const textOf = (lines) => lines.map(({ code }) => code).join("\n");
const languages = ["python", "javascript"];
const bugs = settingTable.mistake.choices;
const faulty = (bug, language) => fixListing(bug)[language].filter(({ tag }) => tag !== "added");

describe.each(languages)("recording changes no answer in %s", (language) => {
  const expectSame = (paste, input) => {
    const { answers, recording } = run(paste, [input]);
    expect(recording.cut).toBe(false);
    expect(recording.answer).toBe(answers[0]);
  };
  const games = [
    { classic: true, rules: { moves: "squares", misere: false } },
    { families: ["primes", "fibonacci"], listed: [4], rules: { moves: "", misere: true } },
  ];

  test.each(settingTable.algorithm.choices)("the %s listings", (algorithm) => {
    for (const game of games)
      for (const pile of [2, 7]) expectSame(textOf(listingFor(algorithm, game)[language]), [pile]);
  });

  test.each(bugs)("the mistake %s", (bug) => {
    for (const pile of [2, 8]) expectSame(textOf(faulty(bug, language)), [pile]);
  });

  const inputs = { "can-i-win": [4, 8], "guess-number": [5] };
  const files = import.meta.glob("../../web/games/*/listing.{py,js}", {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const own = Object.keys(files).filter((path) =>
    path.endsWith(language === "python" ? "py" : "js"),
  );
  test.each(own)("%s", (path) => {
    expectSame(files[path], inputs[path.split("/").at(-2)] ?? [[2, 7, 9, 4]]);
  });
});

test.each([
  "function f(n){'use strict';const a=[[1,2],[3]];a[0][1]++;[a[0][0],a[1][0]]=[a[1][0],a[0][0]];return a.flat().join()}",
  "function f(n) {\n  let t = 0\n  outer: for (;;) { do t++; while (t < 3)\n for (const k in { a: 1 }) break outer }\n  return t\n}",
  "function f(n) { const o = null, g = [() => 4]; switch (n) { case 1: break; default: return } return o?.[0][1] ?? g[0]() }",
  "function f(n) { function* g() { yield 1; return 2 } function h() {} h(); const m = { a: 1 }; delete m['a']; for (const x of g()) if (x) n++; else n--; return(n + Object.keys(m).length) }",
  "class Solution { memo = new Map([[1, 5]]); solve(n) { return this.memo.get(n) + [7, 8].at(-1) } }",
  "def f(n):\n    a = [[0] * 2] * 2\n    a[0][-1] += 3\n    a[1][:1] = [4]\n    d = defaultdict(int)\n    d[1, 2] += 1\n    del d[1, 2]\n    return str((a, len(d), 4 in a[0], d.get(5, 6)))",
  "def f(n: List[int]):\n    b = array('b', [0, 1])\n    try: b[5]\n    except IndexError: b[0], b[1] = b[1], b[0]\n    return b[0] + (1 << 70) % 7",
])("unusual code keeps its answer: %j", (paste) => {
  const { answers, recording } = run(paste, [[1]]);
  expect([recording.answer]).toEqual(answers);
});

test.each([
  "calls = []\ndef f(n):\n    print(n)\n    calls.append(n)\n    return len(calls)\nf(0)",
  "function f(n) { console.log(n); if (typeof calls === 'undefined') calls = 0; return ++calls }\nf(0)",
])("a recording has fresh globals, and leaves no trace in the run: %j", (paste) => {
  const { answers, prints, recording } = run(paste, [[1], [2], [3]], {
    expected: [2, 0],
    sample: 0,
  });
  delete globalThis.calls;
  expect([answers, prints, recording.answer]).toEqual([[2, 3, 4], "0\n1\n2\n3\n", 2]);
  expect(new History(recording).calls.map(({ key }) => key)).toEqual(["2"]);
});

test.each([
  "def f(n):\n    for i in range(n):\n        try: n += 1\n        except Exception: pass\n    return True",
  "function f(n) { for (let i = 0; i < n; i++) try { n + 1 } catch {} return true }",
])("a long run is cut: %j", (paste) => {
  const { answers, recording } = run(paste, [[100_000]]);
  expect(answers).toEqual([true]);
  expect([recording.cut, recording.steps.length, recording.answer]).toEqual([
    true,
    mostSteps,
    undefined,
  ]);
});

test.each([
  "def f(n):\n    a = [[0] * 2] * 3\n    a[0][1] = 7\n    return a[1][1]",
  "function f(n) {\n  const a = Array(3).fill([0, 0]);\n  a[0][1] = 7;\n  return a[1][1];\n}",
])("rows that are one list are reported by the index that was used: %j", (paste) => {
  const [{ reads, writes }] = new History(run(paste, [[1]]).recording).tables.values();
  expect(writes.find(({ initial }) => !initial)).toMatchObject({ key: "0,1", value: 7 });
  expect(reads).toMatchObject([{ key: "1,1", value: 7 }]);
});

test("a call that raises an error is recorded up to it", () => {
  const { index, recording } = run("def f(n):\n    dp = [0] * 2\n    return dp[n]", [
    [1],
    [2],
    [3],
  ]);
  expect([index, recording.answer, recording.steps.at(-1)]).toMatchObject([
    1,
    undefined,
    { line: 3, events: [] },
  ]);
});

test.each([
  "{",
  '{"steps":[null],"loops":[],"cut":false}',
  '{"steps":[{"line":1,"call":0,"variables":[["a",{"_$litType$":1}]],"events":[]}],"loops":[],"cut":false}',
  '{"steps":[{"line":1,"call":0,"variables":[],"events":[{"type":"constructor"}]}],"loops":[],"cut":false}',
])("a recording of the wrong shape is dropped: %s", (json) => {
  expect(readRecording(json)).toBeUndefined();
});
