// The manual's Next.js recipe, built and read.
import { join } from "node:path";
import { test } from "vitest";
import { expectWorkingWidget, tarball, visit } from "../support/consumer.js";
import { expectLinkedProse, Host, recipe } from "../support/recipes.js";

test("a Next.js site shows the widget, with its worker", async () => {
  const site = new Host();
  await site.install(["next@16", "react@19", "react-dom@19", tarball]);
  site.write({
    ...recipe("Next.js"),
    "next.config.js": `export default { output: "export", basePath: "/tutorial" };`,
    "app/layout.jsx": `export default ({ children }) => <html lang="en"><body>{children}</body></html>;`,
  });
  await site.run("next", ["build"]);
  await visit(join(site.folder, "out"), async (page) => {
    await expectLinkedProse(page);
    await expectWorkingWidget(page);
  });
});
