// The sandbox in Firefox and WebKit, which differ in workers, stacks and policies.
import { rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browsers } from "../../tools/setup/browsers.js";
import { siteDir } from "../../tools/paths.js";
import { solution, table } from "../support/cpp-solutions.js";
import { firefox, webkit } from "../support/engines.js";
import { checkInPage } from "../support/pastes.js";
import { buildRunner, escapeAttempts, hostPage } from "../support/runner.js";
import { serve } from "../support/server.js";
import { inputsFor, javascript, python, rightAnswers, typescript } from "../support/solutions.js";
import { blamedLine, wrongSolutions } from "../support/wrong-solutions.js";

let folder, server, site;
beforeAll(async () => {
  folder = await buildRunner();
  site = await serve(siteDir);
  const headers = { "content-security-policy": "frame-src 'none'" };
  server = await serve(folder, {
    override: (path) => (path === "forbidding.html" ? { body: hostPage(), headers } : undefined),
  });
});
afterAll(async () => {
  await Promise.all([server.close(), site.close()]);
  rmSync(folder, { recursive: true });
});

describe.each(Object.entries({ firefox, webkit }))("%s", (name, launch) => {
  const path = browsers[name]();
  const inEngine = test.skipIf(!path);
  let browser;
  beforeAll(async () => (browser = path && (await launch(path))));
  afterAll(() => browser?.close());

  async function run(paste, options = {}, page = "") {
    await browser.open(server.url + page);
    const call = `run(${JSON.stringify(paste)}, ${JSON.stringify(options)})`;
    await browser.evaluate(`void ${call}.then((result) => (window.result = result))`);
    await expect.poll(() => browser.evaluate("window.result"), { timeout: 120_000 }).toBeTruthy();
    return browser.evaluate("window.result");
  }

  inEngine.each([
    ["Python", python, [1, 2, 34, 100_000]],
    ["JavaScript", javascript, [1, 2, 34, 100_000]],
    ["TypeScript", typescript, [1, 2, 34]],
  ])("runs %s", async (_, paste, piles) => {
    expect(await run(paste, { inputs: inputsFor(piles), timeLimitSeconds: 90 })).toMatchObject({
      answers: rightAnswers(piles),
      ending: { type: "finished" },
    });
  });

  inEngine.each([
    ["function f(n) {\n\n  return dp[n];\n}", { failure: { kind: "exception", line: 3 } }],
    ["function f(n) { return !f(n); }", { failure: { kind: "stack-overflow" } }],
    ["function f(n) { for (;;); }", { type: "timed-out", input: [1] }],
    ["def f(n):\n    while True: pass", { type: "timed-out", input: [1] }],
  ])("ends %j", async (paste, ending) => {
    expect(await run(paste, { timeLimitSeconds: 3 })).toMatchObject({ ending });
  });

  inEngine("replays wrong code, in a first sandbox and in one that was started ahead", async () => {
    await browser.open(`${site.url}?view=check`);
    for (const [, paste, n] of [1, 2, 3, 11].map((at) => wrongSolutions[at])) {
      const call = `(${checkInPage})(${JSON.stringify(paste)}, true)`;
      await browser.evaluate(
        `void (window.result = null, ${call}.then((found) => (window.result = found)))`,
      );
      await expect.poll(() => browser.evaluate("window.result"), { timeout: 120_000 }).toBeTruthy();
      const says = expect.stringContaining(`Your code on n = ${n}`);
      expect(await browser.evaluate("window.result")).toMatchObject({
        n,
        line: blamedLine(paste),
        says,
      });
    }
  });

  inEngine("runs C++, and finds the line of its crash", async () => {
    await browser.open(`${site.url}?view=check`);
    for (const [paste, expected] of [
      [table(), { outcome: "right", says: expect.stringContaining("Watch") }],
      [solution("vector<int> a(1);\nreturn a[n];"), { outcome: "error", n: 1, line: 5 }],
    ]) {
      const call = `(${checkInPage})(${JSON.stringify(paste)}, true)`;
      await browser.evaluate(
        `void (window.result = null, ${call}.then((found) => (window.result = found)))`,
      );
      await expect.poll(() => browser.evaluate("window.result"), { timeout: 120_000 }).toBeTruthy();
      expect(await browser.evaluate("window.result")).toMatchObject(expected);
    }
  });

  inEngine("lets nothing out", async () => {
    expect(await run(escapeAttempts(server.url))).toMatchObject({ answers: [true], prints: "" });
    expect(server.requests.filter((file) => file.startsWith("leak"))).toEqual([]);
  });

  inEngine("notices a host that forbids frames", async () => {
    expect((await run(javascript, {}, "forbidding.html")).ending.obstacle).toBe("no-sandbox");
  });
});
