import { GifReader } from "omggif";
import { expect, test } from "../fixtures.js";
import { inBlog, openBuilder, save, snippet } from "./author.js";

test("the builder's link moves the builder's snippet to the step that was on show @slow", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "n=7", "A link in your text");
  await page.getByLabel("A name for the figure").fill(' #my "run" ');
  await page.getByRole("button", { name: "Step back" }).click();
  const link = `<a href="#my-run" data-stone-game="step=7:4">your words</a>`;
  await expect(page.locator("#phrase-link")).toHaveValue(link);
  await page.getByRole("button", { name: "Step back" }).click();
  await expect(page.locator("#script-snippet")).toHaveValue(/id="my-run".* step="7:1"/);
  await inBlog(page, link + (await snippet(page, "script")), async () => {
    await expect(page.locator("[part=narration]")).toContainText("Try taking 1");
    await page.getByRole("link", { name: "your words" }).press("Enter");
    await expect(page.locator("[part=narration]")).toContainText("Try taking 4");
  });
});

test("a match exports as the same GIF as the whole game with its moves @slow", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "view=play&n=8", "Image or video");
  await expect(page.locator("#format-note")).toContainText("Make a move in the preview first");
  await page.getByRole("button", { name: "Take 4" }).click();
  await expect(page.locator("#preview h2")).toContainText("Bob wins");
  const played = await save(page, "gif");
  await expect(page.locator("#alt")).toHaveValue(/Alice took 4, leaving 4\. Bob took 4/);
  // More than its three steps, since the stones move.
  expect(new GifReader(played).numFrames()).toBeGreaterThan(20);

  await openBuilder(page, site, "view=stage&n=8&takes=4", "Image or video");
  expect((await save(page, "gif")).equals(played)).toBe(true);
});
