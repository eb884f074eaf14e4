// What the builder does when one of its own files does not load.
import { readFile } from "node:fs/promises";
import { siteDir } from "../../../tools/paths.js";
import { serve } from "../../support/server.js";
import { test as base, expect } from "../fixtures.js";
import { openBuilder, save } from "./author.js";

const test = base.extend({
  // `faults` maps the start of a path to its response, which the HTTP cache may keep.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  server: async ({}, use) => {
    const faults = new Map();
    const override = (path) => ({
      headers: { "cache-control": "max-age=600" },
      ...[...faults].find(([start]) => path.startsWith(start))?.[1],
    });
    const server = await serve(siteDir, { override });
    await use({ ...server, faults });
    await server.close();
  },
});

test("a failed export script is named, and trying again goes past the cache", async ({
  page,
  server,
}) => {
  const status = page.locator("#export-status");
  server.faults.set("assets/export-", { status: 503 });
  await openBuilder(page, server, "n=2", "Image");
  await expect(status).toHaveText(/export-.*\.js.*trying again may help/);

  server.faults.clear();
  await page.locator("#image-route").getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#proof")).toBeVisible();
  expect(String(await save(page, "svg"))).toContain("Bob wins");
});

test("an encoder that a new deployment has removed asks for a reload", async ({ page, server }) => {
  server.faults.set("assets/gif-", { status: 404, body: "" });
  await openBuilder(page, server, "n=2", "Image");
  await page.getByLabel("Format").selectOption("gif");
  await page.locator("#save-image").click();
  await expect(page.locator("#export-status")).toHaveText(/gif-.*\.js.*Reload the page/);
});

test("a browser without Intl.Segmenter is told that it cannot export", async ({ page, server }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await openBuilder(page, server, "n=2", "Image");
  await expect(page.locator("#export-status")).toContainText("too old to export");
});

test("the HTML file is saved only whole, and with its licences", async ({ page, server }) => {
  server.faults.set("stone-game.standalone.js", { body: "var StoneGame=(function(e){" });
  await openBuilder(page, server, "n=7", "One HTML file");
  await page.locator("#save-page").click();
  await expect(page.locator("#page-status")).toHaveText(/standalone\.js.*trying again may help/);

  server.faults.clear();
  const saving = page.waitForEvent("download");
  await page.locator("#save-page").click();
  const file = await readFile(await (await saving).path(), "utf8");
  const [, notices] = file.split('<template id="licences">');
  for (const words of [/^<pre>MIT License/, /lit-html/, /Emscripten authors/, /Rich Felker/])
    expect(notices).toMatch(words);
});
