// The manual's VitePress recipe, built and read.
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectPage, expectWorkingWidget, tarball, visit } from "../support/consumer.js";
import { expectFollowsToggle, expectLinkedProse, Host, recipe } from "../support/recipes.js";

test("a VitePress site shows the widget, also after client-side navigation", async () => {
  const site = new Host();
  await site.install(["vitepress@1", tarball]);
  const files = recipe("VitePress");
  const theme = ".vitepress/theme/index.js";
  site.write({
    ...files,
    [theme]: files[theme].replace("vitepress/theme", "vitepress/theme-without-fonts"),
    "index.md": "# Home\n\n[To the lesson](./lesson.md)\n",
    "lesson.md": `${files["lesson.md"]}\n[Back home](./index.md)\n`,
  });
  await site.run("vitepress", ["build", "--base", "/tutorial/"]);

  await visit(join(site.folder, ".vitepress", "dist"), async (page, server) => {
    await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
    await page.getByText("To the lesson").click();
    await expectLinkedProse(page);
    await expectWorkingWidget(page);
    await page.getByText("Back home").click();
    await expectPage(page.locator("stone-game")).toHaveCount(0);
    await page.goBack();
    await expectPage(page.locator("[part=verdict]")).toContainText("Bob wins");
    expect(server.requests).not.toContain("lesson.html");

    // Now from the HTML that the server rendered.
    await page.reload();
    await expectLinkedProse(page);
    await expectWorkingWidget(page);
    expect(server.requests).toContain("lesson.html");
    await expectFollowsToggle(page, page.locator(".VPNavBarAppearance").getByRole("switch"));
  });

  await site.develop(["vitepress", "dev"], async (page) => {
    await page.getByText("To the lesson").click();
    await expectLinkedProse(page);
    await expectWorkingWidget(page);
  });
});
