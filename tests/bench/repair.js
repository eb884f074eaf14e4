// Wrong code in the page: the time to its verdict, and that of the search for its repair.
import { strictEqual } from "node:assert";
import { chromium } from "@playwright/test";
import { siteDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { blamedLine, wrongSolutions } from "../support/wrong-solutions.js";
import { median } from "./measure.js";
import { duration, verdict } from "./report.js";

const targetMs = { JavaScript: 1_000, Python: 3_000 };
const languageOf = (paste) => (paste.includes("def ") ? "Python" : "JavaScript");

/** Each time is from the press: to the verdict, to the search's end, and to the event. */
async function timeCheck(page, paste) {
  await page.locator("[part=paste]").fill(paste);
  const times = await page.locator("[part=run]").evaluate(
    (button) =>
      new Promise((resolve) => {
        const [root, start, seen] = [button.getRootNode(), performance.now(), {}];
        const note = (name) => (seen[name] ??= performance.now() - start);
        const look = () => {
          const status = root.querySelector(".searching")?.textContent;
          if (status) note(status.includes("Looking") ? "verdict" : "searched");
        };
        root.host.addEventListener("stone-game-render", look);
        const onChecked = ({ detail: { line } }) => {
          root.host.removeEventListener("stone-game-render", look);
          resolve({ line, confirmed: note("confirmed"), ...seen });
        };
        root.host.addEventListener("stone-game-checked", onChecked, { once: true });
        button.click();
      }),
  );
  strictEqual(times.line, blamedLine(paste));
  return times;
}

export async function repair() {
  const [site, browser] = await Promise.all([serve(siteDir), chromium.launch(launchOptions)]);
  const rows = [];
  for (const [language, target] of Object.entries(targetMs)) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}?view=check`);
    const runs = [];
    for (const [, paste] of wrongSolutions.filter(([, each]) => languageOf(each) === language)) {
      runs.push(await timeCheck(page, paste));
      // The learner reads and edits, for as long as they first waited.
      await page.waitForTimeout(runs[0].verdict);
    }
    await page.close();
    const searchMs = median(runs.map(({ searched, verdict: shown }) => searched - shown));
    rows.push({
      Language: language,
      Solutions: String(runs.length),
      "First verdict": duration(runs[0].verdict),
      "Later verdicts": duration(median(runs.slice(1).map((run) => run.verdict))),
      Search: duration(searchMs),
      Confirming: duration(median(runs.map(({ confirmed, searched }) => confirmed - searched))),
      "Search's target": `${duration(target)}: ${verdict(searchMs <= target)}`,
    });
  }
  await Promise.all([browser.close(), site.close()]);
  return rows;
}
