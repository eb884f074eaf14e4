// A slow phone in Chromium, and what a page does on it.
import { strictEqual } from "node:assert";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../support/server.js";

const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** Serves a built site gzipped, as a real host would, with `pages` beside its own. */
export function serveGzipped(folder, pages) {
  const zipped = new Map();
  const zip = async (path) => {
    const file = pages[path] ?? (await readFile(join(folder, path)).catch(() => null));
    const headers = { "content-encoding": "gzip", "cache-control": "max-age=600" };
    return file && { body: gzipSync(file), headers };
  };
  return serve(folder, {
    override: (path) => zipped.get(path) ?? zipped.set(path, zip(path)).get(path),
  });
}

/** Runs in each page before its own scripts. */
function watch() {
  const seen = (window.seen = { shift: 0, task: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  observe("layout-shift", ({ value }) => (seen.shift += value));
  observe("longtask", ({ duration }) => (seen.task = Math.max(seen.task, duration)));
  /** When the first frame in which `isShown` holds has been drawn. */
  window.painted = (isShown) =>
    new Promise((resolve) => {
      const look = () => {
        if (!isShown()) return requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(look);
    });
  window.partOf = (name, widget = document.querySelector("stone-game")) =>
    widget?.shadowRoot?.querySelector(`[part~=${name}]`);
  window.firstVerdict = window.painted(
    () =>
      window.partOf("verdict") ??
      window.partOf("verdict", document.querySelector(":not(.linked) > #prerendered")) ??
      document.querySelector("#plain, stone-game:not(:defined) > strong"),
  );
  window.firstSolved = new Promise((resolve) => addEventListener("stone-game-solved", resolve));
}

/** Visits `url`, and leaves only what lasts for days: no HTTP cache, and a stopped service worker. */
async function visitEarlier(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  if (await page.locator("meta[name=build]").count())
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const session = await context.newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await page.close();
}

/**
 * Opens `url` with an empty cache, or `after` a visit to another address, and gives what `measure`
 * makes of the page.
 */
export async function visit(chrome, url, measure, { throttled = true, after } = {}) {
  const viewport = { width: 390, height: 844 };
  const context = await chrome.newContext({ viewport, isMobile: true, hasTouch: true });
  try {
    if (after !== undefined) await visitEarlier(context, new URL(after, url).href);
    const page = await context.newPage();
    await page.addInitScript(watch);
    const session = await context.newCDPSession(page);
    if (throttled) {
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", network);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    }
    await page.goto(url, { waitUntil: "commit" });
    return await measure(page, session);
  } finally {
    await context.close();
  }
}

/** Until the widget is live, and for a while after, so that late shifts and tasks count. */
export const loading = (page) =>
  page.evaluate(async () => {
    const verdict = await window.firstVerdict;
    if (document.querySelector("stone-game")) await window.firstSolved;
    const live = await window.painted(() => true);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return { verdict, live, ...window.seen };
  });

/** The slowest of the six keystrokes of 123456, each until its verdict is drawn. */
export async function keystrokes(page) {
  await loading(page);
  await page.evaluate(() => {
    window.partOf("input").focus();
    window.partOf("input").select();
  });
  const times = [];
  for (const key of "123456") {
    await page.evaluate(() => {
      let pressed, solved;
      addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), {
        once: true,
        capture: true,
      });
      addEventListener("stone-game-solved", () => (solved = true), { once: true });
      window.answered = window.painted(() => solved).then((time) => time - pressed);
    });
    await page.keyboard.press(key);
    times.push(await page.evaluate(() => window.answered));
    await page.waitForTimeout(300);
  }
  strictEqual(await page.evaluate(() => document.querySelector("stone-game").n), 123_456);
  return { keystroke: Math.max(...times), times };
}

export async function playback(page) {
  await loading(page);
  return page.evaluate(async () => {
    document.querySelector("stone-game").play();
    const start = performance.now();
    let frames = 0;
    const end = await window.painted(() => ++frames && performance.now() > start + 4000);
    return { fps: (1000 * frames) / (end - start) };
  });
}

/** Until every widget has its verdict. */
export const crowd = (page) =>
  page.evaluate(async () => {
    const first = await window.firstVerdict;
    const all = [...document.querySelectorAll("stone-game")];
    const last = await window.painted(() =>
      all.every((widget) => window.partOf("verdict", widget)),
    );
    await new Promise((resolve) => setTimeout(resolve, 200));
    return { first, last, task: window.seen.task };
  });
