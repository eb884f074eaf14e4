// The manual's snippets for plain pages, beside the unzipped downloads.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { browse, expectPage, expectWorkingWidget } from "../support/consumer.js";
import { checkInPage } from "../support/pastes.js";
import { Host, snippet } from "../support/recipes.js";
import { serve } from "../support/server.js";
import { pythonSieve } from "../support/solutions.js";

function siteWith(heading) {
  const site = new Host();
  site.unzip("stone-game.zip");
  site.write({ "index.html": `<!doctype html><meta charset="utf-8">${snippet(heading)}` });
  return site;
}

async function publish(site, drive) {
  const server = await serve(site.folder);
  onTestFinished(() => server.close());
  await browse(server.url, drive);
}

test("plain HTML shows the widget, which runs Python once that is unzipped too", () => {
  const site = siteWith("Plain HTML");
  site.unzip("stone-game-python.zip", "stone-game");
  return publish(site, async (page) => {
    await expectWorkingWidget(page);
    await page.locator("stone-game").evaluate((element) => void (element.view = "check"));
    await page.locator("[part=paste]").waitFor();
    const found = await page.evaluate(`(${checkInPage})(${JSON.stringify(pythonSieve)}, true)`);
    expect(found).toMatchObject({ outcome: "right" });
  });
});

test("the iframe takes the height of its widget", () =>
  publish(siteWith("Iframe"), async (page) => {
    const widget = page.frameLocator("iframe").locator("stone-game");
    await expectPage(widget.getByRole("button", { name: "Take 4" })).toBeVisible();
    const slack = (element) => innerHeight - Math.ceil(element.getBoundingClientRect().height);
    await expectPage.poll(() => widget.evaluate(slack)).toBe(0);
  }));

test("a page on disk shows the widget", async () => {
  const { folder } = siteWith("A page on disk");
  await browse(pathToFileURL(join(folder, "index.html")).href, async (page) => {
    await expectPage(page.locator("[part=verdict]")).toContainText("Bob wins");
  });
});
