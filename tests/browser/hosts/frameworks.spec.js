// Pages that a framework renders, and renders again.
import { join } from "node:path";
import { build } from "vite";
import { endlessPile } from "../../support/piles.js";
import {
  button,
  expect,
  expectView,
  get,
  listen,
  part,
  set,
  stopClock,
  test,
  watchWorkers,
} from "./host.js";

async function bundleReactApp() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    define: { "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: join(import.meta.dirname, "react-app.js"), formats: ["es"] },
    },
  });
  return output[0].code;
}

test("React 19 sets, changes and removes properties, whether or not the element is defined yet", async ({
  page,
  host,
  origin,
}) => {
  origin.files.set("app.js", { body: await bundleReactApp() });
  const render = (props) => page.evaluate((values) => window.render(values), props);
  const define = () => page.evaluate(() => import("./stone-game.js").then(() => undefined));

  for (const order of [
    [define, render],
    [render, define],
  ]) {
    const widget = await host(`<div id="app"></div>`, {
      head: `<script type="module" src="app.js"></script>`,
    });
    for (const step of order) await step({ n: 7, misere: false, loop: true, players: "Ada,Bo" });
    await expect(part(widget, "verdict")).toContainText("Bo wins");
    await expect(page.locator("output")).toHaveText("7");
    expect([await get(widget, "misere"), await get(widget, "loop")]).toEqual([false, true]);

    await render({ n: 9 });
    await expect(page.locator("output")).toHaveText("9");
    await expect(part(widget, "verdict")).toContainText("Alice wins");
    await expect(part(widget, "error")).toHaveCount(0);
    expect(await get(widget, "loop")).toBe(false);
  }
});

test("properties set before the element is defined take effect, and stay live", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game n="3"></stone-game>`, { head: "" });
  await set(widget, { n: 7, players: "Ada,Bo" });
  await page.evaluate(() => import("./stone-game.js").then(() => undefined));
  await expect(part(widget, "verdict")).toContainText("Bo wins");
  await set(widget, { n: 9 });
  await expect(part(widget, "verdict")).toContainText("Ada wins");
});

test("removal stops playback and the computer's reply, and both go on after a return", async ({
  page,
  host,
}) => {
  const advance = await stopClock(page);
  const [steps, ends] = [
    await listen(page, "stone-game-step"),
    await listen(page, "stone-game-over"),
  ];
  await host(
    `<stone-game n="2" view="play"></stone-game><stone-game autoplay loop hide="code"></stone-game>`,
  );
  await button(page, "Take 1").click();
  await button(page, "Pause").scrollIntoViewIfNeeded();
  const widgets = await page.evaluateHandle(() => [...document.querySelectorAll("stone-game")]);
  const states = () =>
    widgets.evaluate(([play, table]) => [play.shadowRoot.textContent, table.step]);
  await widgets.evaluate((all) => all.forEach((widget) => widget.remove()));
  const before = await states();
  await advance(5);
  expect(await states()).toEqual(before);

  const stepsBefore = (await steps()).length;
  await widgets.evaluate((all) => document.body.append(...all.toReversed()));
  await expect.poll(() => advance(1).then(ends)).toHaveLength(1);
  await expect.poll(async () => (await advance(1).then(steps)).length).toBeGreaterThan(stepsBefore);
});

test("removal stops a long solve", async ({ page, host }) => {
  const replies = await watchWorkers(page);
  const widget = await host(
    `<stone-game n="${endlessPile}"></stone-game><stone-game></stone-game>`,
  );
  await button(widget, "Solve it").click();
  await expect.poll(() => replies("progress")).toBeGreaterThan(0);
  await widget.evaluate((element) => element.remove());

  // The worker takes turns between its tasks: one still running would report during this one.
  await page.evaluate(
    () => (window.abandoned = window.workerReplies.findLast((reply) => "progress" in reply).id),
  );
  const solveAnother = async (n) => {
    await set(widget, { n, moves: "cubes" });
    await expect(part(widget, "best-move")).toContainText("move");
    await expect(widget.locator(".status")).toHaveCount(0);
  };
  await solveAnother(2_000_000);
  await page.evaluate(() => (window.workerReplies.length = 0));
  await solveAnother(10_000_000);
  expect(await replies("result")).toBeGreaterThan(0);
  expect(
    await page.evaluate(() => window.workerReplies.filter(({ id }) => id === window.abandoned)),
  ).toEqual([]);
});

test("200 navigations leave nothing behind", { tag: "@slow" }, async ({ page, host }) => {
  const widget = await host(`<main><stone-game n="7"></stone-game></main><aside></aside>`);
  await expectView(widget, "table");
  // Each visit moves the one lasting widget, and makes another that it drops while playing.
  const navigate = (visits) =>
    page.evaluate(async (count) => {
      const lasting = document.querySelector("stone-game");
      for (let visit = 0; visit < count; visit++) {
        lasting.remove();
        const passing = document.createElement("stone-game");
        Object.assign(passing, { n: 5, autoplay: true, loop: true, hide: "code" });
        document.body.prepend(passing);
        await new Promise((resolve) => passing.addEventListener("stone-game-step", resolve));
        document.querySelector("aside").append(passing, lasting);
        document.querySelector("main").append(lasting);
        passing.remove();
      }
    }, visits);
  const devtools = await page.context().newCDPSession(page);
  const measure = async () => {
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    await devtools.send("HeapProfiler.collectGarbage");
    return {
      ...(await devtools.send("Memory.getDOMCounters")),
      ...(await devtools.send("Runtime.getHeapUsage")),
    };
  };

  await navigate(20);
  const before = await measure();
  await navigate(200);
  const after = await measure();
  // One leaked widget a visit would be tens of thousands of nodes, and several megabytes.
  expect(after.nodes - before.nodes).toBeLessThan(1000);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(100);
  expect(after.usedSize - before.usedSize).toBeLessThan(1_000_000);
  await button(widget, "One stone more").click();
  await expect(part(widget, "verdict")).toContainText("Alice wins");
});
