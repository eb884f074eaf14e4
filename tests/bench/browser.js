// Whether a page stays responsive during a long solve in Chromium.
import { strictEqual } from "node:assert";
import { chromium } from "@playwright/test";
import { libDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { duration, verdict } from "./report.js";

const longestTaskMs = 50;
const longestCancelMs = 100;
const policies = { worker: "worker-src 'self'", "no worker": "worker-src 'none'" };

/** Runs in the page: one whole solve, then five that are cancelled. */
async function probe() {
  const { losingPiles } = await import("/solver.js");
  await losingPiles(0);

  // The Long Tasks API sees nothing under 50 ms. A timer's longest wait bounds every task.
  let taskMs = 0;
  let lastBeat = performance.now();
  const beat = () => {
    taskMs = Math.max(taskMs, performance.now() - lastBeat);
    lastBeat = performance.now();
  };
  const heart = setInterval(beat, 1);
  await losingPiles(3e8);
  beat();

  let cancelMs = 0;
  for (let round = 0; round < 5; round++) {
    const due = performance.now() + 200;
    const signal = AbortSignal.timeout(200);
    await losingPiles(2 ** 32 - 1, { signal }).catch((error) => {
      if (error !== signal.reason) throw error;
    });
    cancelMs = Math.max(cancelMs, performance.now() - due);
  }
  clearInterval(heart);
  return { taskMs, cancelMs };
}

async function measure(chrome, place, policy) {
  const blank = { body: "<!doctype html>", headers: { "content-security-policy": policy } };
  const server = await serve(libDir, {
    override: (path) => (path === "index.html" ? blank : undefined),
  });
  const page = await chrome.newPage();
  try {
    await page.goto(server.url);
    const { taskMs, cancelMs } = await page.evaluate(probe);
    strictEqual(page.workers().length, place === "worker" ? 1 : 0);
    return [
      ["longest main-thread task", taskMs, longestTaskMs],
      ["longest delay of a cancel", cancelMs, longestCancelMs],
    ].map(([what, ms, target]) => ({
      Solve: place,
      Measure: what,
      Time: duration(ms),
      Target: duration(target),
      Result: verdict(ms <= target),
    }));
  } finally {
    await page.close();
    await server.close();
  }
}

export async function browser() {
  const chrome = await chromium.launch(launchOptions);
  try {
    console.log(`Chromium ${chrome.version()}\n`);
    const rows = [];
    for (const [place, policy] of Object.entries(policies)) {
      rows.push(...(await measure(chrome, place, policy)));
    }
    return rows;
  } finally {
    await chrome.close();
  }
}
