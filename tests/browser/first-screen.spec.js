// What the site shows before its script has run.
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

/** Opens a page with the engine held back, and gives the function that lets it through. */
async function openWithoutEngine(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/stone-game.core.*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  return release;
}

for (const [path, width] of [
  ["", 320],
  ["zh-Hans/?utm_source=x", 390],
  ["es/stone-game.html", 700],
  ["", 1280],
]) {
  test(`/${path} at ${width} px has the engine's verdict before the engine, and holds still`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const release = await openWithoutEngine(page, site.url + path);
    const widget = page.locator("#solver");
    const part = (name) => widget.locator(`[part=${name}]`);
    const looks = async () => ({
      verdict: await part("verdict").innerText(),
      cells: await part("cell").count(),
      table: await part("table").boundingBox(),
      whole: await widget.boundingBox(),
    });
    await expect(part("input")).toBeDisabled();
    const before = await looks();
    release();
    await expect(part("input")).toBeEnabled();
    expect(await looks()).toEqual(before);
  });
}

test("a link never shows the default pile's verdict", async ({ page, site }) => {
  const release = await openWithoutEngine(page, `${site.url}?n=7`);
  await expect(page.locator("#solver [part=input]")).toHaveValue("7");
  expect(await page.locator("#solver [part=verdict]").count()).toBe(0);
  release();
  await expect(page.locator("#solver [part=verdict]")).toContainText("Bob wins.");
});
