// The manual's Jekyll recipe, built and read.
import { join } from "node:path";
import { test } from "vitest";
import { which } from "../../tools/shell.js";
import { expectWorkingWidget, visit } from "../support/consumer.js";
import { expectLinkedProse, Host, recipe } from "../support/recipes.js";

test.skipIf(!which("jekyll"))("a Jekyll site shows the widget", async () => {
  const site = new Host();
  site.unzip("stone-game.zip", "assets");
  site.write({ ...recipe("Jekyll"), "index.html": "Home" });
  await site.run("jekyll", ["build", "--baseurl", "/tutorial"], { LC_ALL: "C.UTF-8" });
  await visit(join(site.folder, "_site"), async (page, server) => {
    await page.goto(`${server.url}lesson.html`);
    await expectLinkedProse(page);
    await expectWorkingWidget(page);
  });
});
