// The sandbox's guarantees, and what it does on hosts that cannot have it.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { buildRunner, escapeAttempts, hostPage } from "../support/runner.js";
import { serve } from "../support/server.js";
import { inputsFor, javascript, python, rightAnswers, typescript } from "../support/solutions.js";

// In one worker, so that the runner is built once.
test.describe.configure({ mode: "default" });

const piles = [1, 2, 3, 4, 5, 34, 35];
const inputs = inputsFor(piles);
const right = { answers: rightAnswers(piles), ending: { type: "finished" } };
const unavailable = (obstacle) => ({ ending: { type: "unavailable", obstacle } });
const policy = (value) => ({ headers: { "content-security-policy": value } });
const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

let folder, server, override;
test.beforeAll(async () => {
  folder = await buildRunner();
  server = await serve(folder, { override: (path) => override?.(path) });
});
test.beforeEach(() => {
  override = undefined;
  server.requests.length = 0;
});
test.afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

const runIn = (frame, paste, options) =>
  frame.evaluate((given) => window.run(...given), [paste, { inputs, ...options }]);
async function run(page, paste, options) {
  await page.goto(server.url);
  return runIn(page, paste, options);
}
const fetched = (start) => server.requests.filter((path) => path.startsWith(start));

test("each language fetches only its own sandbox, and leaves nothing behind", async ({ page }) => {
  expect(await run(page, javascript)).toMatchObject({ ...right, entry: "winnerSquareGame" });
  expect(fetched("stone-game")).toEqual(["stone-game.sandbox.javascript.html"]);
  expect(await run(page, typescript)).toMatchObject(right);
  expect(fetched("python/")).toEqual([]);
  await expect(page.locator("iframe")).toHaveCount(0);
});

test(
  "Python is fetched once, with progress, under a strict policy",
  { tag: "@slow" },
  async ({ page }) => {
    test.slow();
    override = (path) =>
      path === "index.html" ? policy(`${strict}; require-trusted-types-for 'script'`) : undefined;
    await page.goto(server.url);
    const [progress, first] = await page.evaluate(async (paste) => {
      const seen = [];
      const onProgress = ({ stage, fraction }) => seen.push(fraction ?? stage);
      return [
        seen,
        await window.run(paste, { inputs: [[100_000]], timeLimitSeconds: 60, onProgress }),
      ];
    }, python);
    expect(first).toMatchObject({ answers: rightAnswers([100_000]), ending: { type: "finished" } });
    expect(progress.slice(-3)).toEqual([1, "starting", "running"]);

    const reaching = `def f(n):
    import js
    request = js.XMLHttpRequest.new()
    request.open("GET", "${server.url}leak", False)
    request.send()`;
    expect((await runIn(page, reaching)).ending).toMatchObject({
      input: [1],
      failure: { line: 5 },
    });
    expect(fetched("leak")).toEqual([]);
    expect(fetched("python/")).toHaveLength(5);
  },
);

test("code reaches no network, no storage and no page", async ({ page }) => {
  expect(await run(page, escapeAttempts(server.url), { inputs: [[1]] })).toMatchObject({
    answers: [true],
    prints: "",
  });
  expect(fetched("leak")).toEqual([]);
});

test("an endless flood of prints times out, while the page keeps its pace", async ({ page }) => {
  await page.goto(server.url);
  await page.evaluate(() => {
    window.ticks = 0;
    setInterval(() => window.ticks++, 50);
  });
  const flood = "function f(n) { while (n === 3) console.log('<b>'); return true }";
  expect(await runIn(page, flood, { timeLimitSeconds: 1.5 })).toMatchObject({
    answers: [true, true],
    printsCut: true,
    ending: { type: "timed-out", input: [3] },
  });
  expect(await page.evaluate("ticks")).toBeGreaterThan(10);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("a failure names its input and its line", async ({ page }) => {
  const ending = async (body) => (await run(page, `function f(n) {\n${body}\n}`)).ending;
  expect(await ending("return n < 4 || f(n);")).toMatchObject({
    input: [4],
    failure: { kind: "stack-overflow" },
  });
  expect(await ending("return new ArrayBuffer(2 ** 50);")).toMatchObject({
    failure: { message: expect.stringContaining("RangeError"), line: 2 },
  });
});

test("the caller can stop at an answer, or during the download", async ({ page }) => {
  override = (path) => (path.endsWith(".wasm") ? new Promise(() => {}) : undefined);
  await page.goto(server.url);
  const stopAt = (paste, event) =>
    page.evaluate(
      ([code, name, given]) => {
        const stop = new AbortController();
        return window.run(code, { inputs: given, signal: stop.signal, [name]: () => stop.abort() });
      },
      [paste, event, inputs],
    );
  const ending = { type: "stopped" };
  expect(await stopAt(javascript, "onAnswer")).toMatchObject({ answers: [true], ending });
  expect(await stopAt(python, "onProgress")).toMatchObject({ answers: [], ending });
  await expect(page.locator("iframe")).toHaveCount(0);
});

for (const [trouble, response, obstacle] of [
  ["absent", { status: 404 }, "no-python"],
  ["a front page", { body: "<p>", headers: { "content-type": "text/html" } }, "no-python"],
  ["on a failing server", { status: 503 }, "python-failed"],
  ["cut short", { body: "\0asm" }, "python-failed"],
]) {
  test(`Python that is ${trouble} is unavailable`, { tag: "@slow" }, async ({ page }) => {
    override = (path) => (path.endsWith(".wasm") ? response : undefined);
    expect(await run(page, python)).toMatchObject(unavailable(obstacle));
  });
}

/** Serves `file` badly, to be cached for ten minutes, until `mend` is called. */
function spoil(file, response) {
  const headers = { "cache-control": "max-age=600" };
  override = (path) => (path === file ? { ...response, headers } : undefined);
  return () => (override = undefined);
}
const firstHalfOf = (file) => {
  const bytes = readFileSync(join(folder, file));
  return { body: bytes.subarray(0, bytes.length >> 1) };
};
const sandboxPage = "stone-game.sandbox.javascript.html";

for (const [file, paste, obstacle] of [
  [sandboxPage, javascript, "sandbox-failed"],
  ["python/pyodide.asm.wasm", python, "python-failed"],
  ["python/pyodide.asm.mjs", python, "python-failed"],
  ["python/python_stdlib.zip", python, "python-failed"],
]) {
  test(
    `a cut-off ${file} in the cache is replaced after a reload`,
    { tag: "@slow" },
    async ({ page }) => {
      test.slow();
      const mend = spoil(file, firstHalfOf(file));
      expect(await run(page, paste)).toMatchObject(unavailable(obstacle));
      mend();
      expect(await run(page, paste)).toMatchObject(right);
    },
  );
}

test("one 503 for the sandbox's page goes unnoticed, even if it is cached", async ({ page }) => {
  const failure = { status: 503, headers: { "cache-control": "max-age=600" } };
  override = (path) => (path === sandboxPage && fetched(path).length === 1 ? failure : undefined);
  expect(await run(page, javascript)).toMatchObject(right);
});

test("an unanswered sandbox page times out, and the next run works", async ({ page }) => {
  override = (path) => (path === sandboxPage ? new Promise(() => {}) : undefined);
  await page.clock.install();
  await page.goto(server.url);
  const stalled = runIn(page, javascript);
  await expect.poll(() => fetched(sandboxPage)).toHaveLength(1);
  await page.clock.fastForward(60_000);
  expect(await stalled).toMatchObject(unavailable("sandbox-failed"));
  override = undefined;
  expect(await runIn(page, javascript)).toMatchObject(right);
});

for (const [host, respond] of Object.entries({
  "forbids frames": (path) => (path === "index.html" ? policy("frame-src 'none'") : undefined),
  "sends its policy with every file": () => policy(strict),
  "lacks the sandbox's pages": (path) =>
    path.includes("sandbox") ? { status: 404, body: "" } : undefined,
  "forbids workers in every file": () => policy("worker-src 'none'"),
  "forbids eval in every file": () => policy("script-src 'self' 'unsafe-inline' data:"),
})) {
  test(
    `a host that ${host} has no sandbox, and fetches no Python`,
    { tag: "@slow" },
    async ({ page }) => {
      override = respond;
      expect(await run(page, python)).toMatchObject(unavailable("no-sandbox"));
      expect(fetched("python/")).toEqual([]);
    },
  );
}

test("it runs from another origin, and inside a sandboxed frame", async ({ page }) => {
  const pages = {
    "index.html": {
      body: hostPage(`${server.url}runner.js`),
      ...policy(`default-src 'none'; script-src ${server.url}; frame-src ${server.url}`),
    },
    "framed.html": { body: `<iframe sandbox="allow-scripts" src="${server.url}"></iframe>` },
  };
  const host = await serve(folder, { override: (path) => pages[path] });
  try {
    await page.goto(host.url);
    expect(await runIn(page, javascript)).toMatchObject(right);
    await page.goto(`${host.url}framed.html`);
    expect(await runIn(page.frames()[1], javascript)).toMatchObject(right);
  } finally {
    await host.close();
  }
});

test("from file://, JavaScript runs and Python is unavailable", async ({ page }) => {
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  expect(await runIn(page, javascript)).toMatchObject(right);
  expect(await runIn(page, python)).toMatchObject(unavailable("no-python"));
});
