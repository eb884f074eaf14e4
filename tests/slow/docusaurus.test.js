// The manual's Docusaurus recipe, built and read.
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectWorkingWidget, tarball, visit } from "../support/consumer.js";
import { expectFollowsToggle, expectLinkedProse, Host, recipe } from "../support/recipes.js";

const config = {
  title: "Tutorial",
  url: "https://example.com",
  baseUrl: "/tutorial/",
  trailingSlash: true,
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false, pages: false }]],
  themeConfig: { navbar: { title: "Tutorial" } },
};

test("a Docusaurus site shows the widget, which follows its toggle", async () => {
  const site = new Host();
  // Docusaurus writes CommonJS files into the project.
  site.write({ "package.json": JSON.stringify({ private: true }) });
  const docusaurus = ["@docusaurus/core@3", "@docusaurus/preset-classic@3"];
  await site.install([...docusaurus, "react@19", "react-dom@19", tarball]);
  site.write({
    ...recipe("Docusaurus"),
    "docusaurus.config.js": `export default ${JSON.stringify(config)};`,
    "docs/index.md": "# Home\n\n[To the lesson](lesson.mdx)\n",
  });
  expect(await site.run("docusaurus", ["build"])).not.toContain("Critical dependency");

  await visit(join(site.folder, "build"), async (page) => {
    await page.locator("html[data-has-hydrated=true]").waitFor();
    await page.getByText("To the lesson").click();
    await expectLinkedProse(page);
    await expectWorkingWidget(page);
    // Now from the HTML that the server rendered.
    await page.reload();
    await expectFollowsToggle(page, page.getByRole("button", { name: /dark and light mode/ }));
  });
});
