// The manual's Hugo recipe, built and read.
import { join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../../tools/shell.js";
import { expectPage, expectWorkingWidget, visit } from "../support/consumer.js";
import { expectLinkedProse, Host, recipe } from "../support/recipes.js";

const hugo = process.env.STONE_GAME_HUGO ?? which("hugo");

function siteWith(files) {
  const site = new Host();
  site.unzip("stone-game.zip", "static");
  site.write({
    ...recipe("Hugo"),
    "config.toml": "",
    "layouts/index.html": "Home",
    "layouts/_default/single.html": `<!doctype html><meta charset="utf-8">{{ .Content }}`,
    ...files,
  });
  return site;
}

test.skipIf(!hugo)("Hugo's shortcode forwards every attribute, as text", async () => {
  const players = `Ada,"><img src=x>&lt;`;
  const site = siteWith({
    "content/rules.md": `Rules\n\n{{< stone-game n=4 moves="1-3" misere=false background="#002b36" data-id="a" players=\`${players}\` >}}`,
  });
  await visit(
    join(site.folder, "public"),
    async (page, server) => {
      await page.goto(`${server.url}lesson/`);
      await expectLinkedProse(page);
      await expectWorkingWidget(page);

      await page.goto(`${server.url}rules/`);
      const attributes = await page
        .locator("stone-game")
        .evaluate((element) => [...element.attributes].map(({ name, value }) => [name, value]));
      expect(Object.fromEntries(attributes)).toMatchObject({
        n: "4",
        moves: "1-3",
        background: "#002b36",
        "data-id": "a",
        players,
      });
      // With squares, or under misère, Ada would win.
      await expectPage(page.locator("[part=verdict]")).toContainText(`"><img src=x>&lt; wins`);
      await expectPage(page.locator("img")).toHaveCount(0);
    },
    (url) => site.run(hugo, ["--baseURL", url]),
  );
});

test.skipIf(!hugo).each([`n="7" onClick="alert(1)"`, "7"])("it refuses %s", async (parameters) => {
  const site = siteWith({ "content/lesson.md": `Lesson\n\n{{< stone-game ${parameters} >}}` });
  await expect(site.run(hugo, [])).rejects.toThrow(/lesson\.md.*stone-game takes only/);
});
