// A second run of wrong Python, with its replay, against the first run on the page.
import { strictEqual } from "node:assert";
import { chromium } from "@playwright/test";
import { siteDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { blamedLine, wrongSolutions } from "../support/wrong-solutions.js";
import { duration, times, verdict } from "./report.js";
import { timeRun } from "./time-run.js";

const largestShare = 0.25;
const measured = { table: wrongSolutions[1][1], "cached recursion": wrongSolutions[2][1] };

async function timeWrongRun(page, paste) {
  const { line, ms } = await timeRun(page, paste);
  strictEqual(line, blamedLine(paste));
  return ms;
}

export async function rerun() {
  const [site, browser] = await Promise.all([serve(siteDir), chromium.launch(launchOptions)]);
  const rows = [];
  for (const [name, paste] of Object.entries(measured)) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}?view=check`);
    const coldMs = await timeWrongRun(page, paste);
    // The learner reads and edits, for as long as they first waited.
    await page.waitForTimeout(coldMs);
    const secondMs = await timeWrongRun(page, `${paste}\n`);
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
