// The manual's Astro recipe, built and read.
import { join } from "node:path";
import { test } from "vitest";
import { expectWorkingWidget, tarball, visit } from "../support/consumer.js";
import { expectLinkedProse, Host, newNode, recipe } from "../support/recipes.js";

async function readLesson(page) {
  await page.getByText("To the lesson").click();
  await expectLinkedProse(page);
  await expectWorkingWidget(page);
}

test.skipIf(!newNode)(
  "an Astro site shows the widget in MDX, built and in development",
  async () => {
    const site = new Host(newNode);
    await site.install(["astro@7", "@astrojs/mdx@8", tarball]);
    site.write({
      ...recipe("Astro"),
      "astro.config.js": `import mdx from "@astrojs/mdx"; export default { integrations: [mdx()] };`,
      "src/pages/index.astro": `<a href="lesson/">To the lesson</a>`,
    });
    await site.run("astro", ["build", "--base", "/tutorial"]);
    await visit(join(site.folder, "dist"), readLesson);
    await site.develop(["astro", "dev"], readLesson);
  },
);
