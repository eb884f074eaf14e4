// The manual's MkDocs Material recipe, built and read.
import { join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../../tools/shell.js";
import { expectPage, expectWorkingWidget, visit } from "../support/consumer.js";
import { expectFollowsToggle, expectLinkedProse, Host, recipe } from "../support/recipes.js";

const mkdocs = process.env.STONE_GAME_MKDOCS ?? which("mkdocs");

const theme = `theme:
  font: false
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }`;

test("a MkDocs Material site shows the widget, which keeps its keys and follows the toggle", async ({
  skip,
}) => {
  skip(!mkdocs, "MkDocs Material is not installed");
  const site = new Host();
  const files = recipe("MkDocs Material");
  site.unzip("stone-game.zip", "docs");

  // Instant navigation works only at the address that the site was built for.
  const build = async (url) => {
    site.write({
      ...files,
      "mkdocs.yml": `site_url: ${url}\n${files["mkdocs.yml"].replace("theme:", theme)}`,
      "docs/index.md": "# Home\n\n[To the lesson](lesson.md)\n",
    });
    await site.run(mkdocs, ["build", "--strict"]);
  };

  await visit(
    join(site.folder, "site"),
    async (page, server) => {
      await page.evaluate(() => (window.firstLoad = true));
      // The theme follows links by itself only once it has the sitemap.
      await page.waitForLoadState("networkidle");
      await page.getByText("To the lesson").click();
      const [input, verdict] = ["input", "verdict"].map((name) => page.locator(`[part=${name}]`));
      await expectPage(verdict).toContainText("Bob wins");

      await input.fill("");
      await input.pressSequentially("sf/pn,.");
      await expectPage(input).toHaveValue("sf/pn,.");
      await input.fill("7");
      const play = page.getByRole("button", { name: "Watch", exact: true });
      for (const key of "sf/pn,.") await play.press(key);
      await expectPage(play).toBeFocused();
      await expectLinkedProse(page);
      await expectWorkingWidget(page);
      expect(page.url()).toBe(`${server.url}lesson/`);

      // Outside the widget the same key is the theme's: it goes to the previous page.
      await page.getByRole("heading", { level: 1 }).click();
      await page.keyboard.press("p");
      await expectPage(page.locator("stone-game")).toHaveCount(0);
      await page.getByText("To the lesson").click();
      await expectPage(verdict).toContainText("Bob wins");
      expect(await page.evaluate(() => window.firstLoad)).toBe(true);

      await page.reload();
      await expectPage(verdict).toContainText("Bob wins");
      await expectFollowsToggle(page, page.locator("label[for^=__palette]:visible"));
    },
    build,
  );
});
