// How long the check of each problem's own listing takes. STONE_GAME_BASELINE may name another
// build's dist/site, which then takes turns with this one.
import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root, siteDir } from "../../tools/paths.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { median } from "./measure.js";
import { duration, times, verdict } from "./report.js";
import { timeRun } from "./time-run.js";

const rounds = 3;
const largestRatio = 1.5;
const games = [
  "stone-game-iv",
  "divisor-game",
  "guess-number",
  "can-i-win",
  "stone-game",
  "stone-game-ii",
  "stone-game-iii",
  "stone-game-vii",
];

function listingOf(game, ending) {
  const name = game === "stone-game-iv" ? "listings/classic/table" : "listing";
  return readFileSync(join(root, "web", "games", game, `${name}.${ending}`), "utf8");
}

/** The median run on each site. A first run on each page, which loads everything, is not counted. */
async function measure(browser, sites, game, paste) {
  const pages = [];
  for (const { url } of sites) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${url}embed.html?game=${game}&view=check`);
    pages.push({ page, samples: [] });
  }
  for (let round = 0; round <= rounds; round++) {
    for (const { page, samples } of pages) {
      const { outcome, ms } = await timeRun(page, paste + "\n".repeat(round));
      strictEqual(outcome, "right");
      samples.push(ms);
      // The next sandbox starts meanwhile, which takes less than the first run did.
      await page.waitForTimeout(samples[0]);
    }
  }
  for (const { page } of pages) await page.close();
  return pages.map(({ samples }) => median(samples.slice(1)));
}

export async function rightRun() {
  const folders = [siteDir, process.env.STONE_GAME_BASELINE].filter(Boolean);
  const sites = await Promise.all(folders.map((folder) => serve(folder)));
  const browser = await chromium.launch(launchOptions);
  const rows = [];
  for (const [language, ending] of Object.entries({ JavaScript: "js", Python: "py" })) {
    for (const game of games) {
      const [ms, baselineMs] = await measure(browser, sites, game, listingOf(game, ending));
      rows.push({
        Game: game,
        Language: language,
        Time: duration(ms),
        ...(baselineMs && {
          Baseline: duration(baselineMs),
          Ratio: times(ms / baselineMs),
          [`At most ${times(largestRatio)}`]: verdict(ms <= largestRatio * baselineMs),
        }),
      });
    }
  }
  await Promise.all([browser, ...sites].map((open) => open.close()));
  return rows;
}
