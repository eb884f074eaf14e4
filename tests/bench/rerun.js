// A second run of wrong Python, with its replay, against the first run on the page.
import { strictEqual } from "node:assert";
import { chromium } from "@playwright/test";
import { siteDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { blamedLine, wrongSolutions } from "../support/wrong-solutions.js";
import { duration, times, verdict } from "./report.js";

const largestShare = 0.25;
const measured = { table: wrongSolutions[1][1], "cached recursion": wrongSolutions[2][1] };

/** From the press to the result on screen. */
async function timeRun(page, paste) {
  await page.locator("[part=paste]").fill(paste);
  const { line, ms } = await page.locator("[part=run]").evaluate(
    (button) =>
      new Promise((resolve) => {
        const start = performance.now();
        const onChecked = ({ detail }) => resolve({ ...detail, ms: performance.now() - start });
        document.addEventListener("stone-game-checked", onChecked, { once: true });
        button.click();
      }),
  );
  strictEqual(line, blamedLine(paste));
  return ms;
}

export async function rerun() {
  const [site, browser] = await Promise.all([serve(siteDir), chromium.launch(launchOptions)]);
  const rows = [];
  for (const [name, paste] of Object.entries(measured)) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}?view=check`);
    const coldMs = await timeRun(page, paste);
    // The learner reads and edits, for as long as they first waited.
    await page.waitForTimeout(coldMs);
    const secondMs = await timeRun(page, `${paste}\n`);
    await page.close();
    rows.push({
      Python: name,
      "First run": duration(coldMs),
      "Second run": duration(secondMs),
      Share: times(secondMs / coldMs),
      "At most a quarter": verdict(secondMs <= largestShare * coldMs),
    });
  }
  await Promise.all([browser.close(), site.close()]);
  return rows;
}
