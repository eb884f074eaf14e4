// Every C++ listing and mistake that we ship, checked in a page with all its test cases.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { afterAll, expect, test } from "vitest";
import { siteDir } from "../../tools/paths.js";
import { SubtractionGame } from "../../web/engine/subtraction-game.js";
import { settingTable } from "../../web/model/setting-table.js";
import { classicListing, listingFor } from "../../web/games/stone-game-iv/listings/listings.js";
import { fixListing } from "../../web/views/mistakes/fix.js";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";

const [site, browser] = await Promise.all([serve(siteDir), chromium.launch(launchOptions)]);
afterAll(() => Promise.all([browser.close(), site.close()]));

// One page for all, so that the compiler stays warm.
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(`${site.url}embed.html`);
await page.evaluate(`import("./stone-game.js").then(({ registerGame }) =>
  registerGame("two-rows", {
    start: [6, 9],
    *moves([a, b]) {
      for (let take = 1; take <= a; take++) yield { to: [a - take, b] };
      for (let take = 1; take <= b; take++) yield { to: [a, b - take] };
    },
  }))`);

async function check(source, attributes = "") {
  await page.evaluate(
    (markup) => (document.body.innerHTML = markup),
    `<stone-game view="check" ${attributes}></stone-game>`,
  );
  await page.locator("[part=paste]").fill(source);
  await page.locator("[part=run]").click();
  const outcome = await page.locator(".report").getAttribute("data-outcome", { timeout: 200_000 });
  // To cancel the search for a repair would end the compiler too.
  await page.locator(".searching").waitFor({ state: "detached", timeout: 200_000 });
  return { outcome, hasReplay: (await page.locator(".report").innerText()).includes("Watch") };
}

const sourceOf = (lines) => lines.map(({ code }) => code).join("\n");
const listings = Object.keys(import.meta.glob("../../web/games/*/listing.cpp"));

test.each(listings)("%s is right, and has a replay", async (path) => {
  const source = readFileSync(new URL(path, import.meta.url), "utf8");
  const result = await check(source, `game="${path.split("/").at(-2)}"`);
  expect(result).toEqual({ outcome: "right", hasReplay: true });
});

test.each([
  ["table", "right"],
  ["memo", "unfinished"],
  ["recursion", "too-slow"],
])("the %s is %s, also under other rules", async (algorithm, outcome) => {
  expect(await check(sourceOf(classicListing(algorithm).cpp))).toMatchObject({ outcome });
  const variant = listingFor(algorithm, await SubtractionGame.open("squares,2", true));
  const result = await check(sourceOf(variant.cpp), `moves="squares,2" misere`);
  expect(result).toMatchObject({ outcome });
});

const notWrong = {
  "short-table": "error",
  "missing-return": "error",
  "no-memo": "too-slow",
  "deep-memo": "unfinished",
};

test.each(settingTable.mistake.choices)("the mistake %s gets its outcome", async (bug) => {
  const source = sourceOf(fixListing(bug).cpp.filter(({ tag }) => tag !== "added"));
  expect(await check(source)).toMatchObject({ outcome: notWrong[bug] ?? "wrong" });
});

test.each([
  ["a != b", "right"],
  ["a + b > 0", "wrong"],
])("in a registered game, %s is %s", async (answer, outcome) => {
  const source = `bool firstPlayerWins(int a, int b) {\n  return ${answer};\n}`;
  expect(await check(source, `game="two-rows"`)).toMatchObject({ outcome });
});
