// What the builder does when one of its own files does not load.
import { readFile } from "node:fs/promises";
import { siteDir } from "../../../tools/paths.js";
import { serve } from "../../support/server.js";
import { test as base, expect } from "../fixtures.js";
import { openBuilder } from "./author.js";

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
