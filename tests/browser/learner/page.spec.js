import { expect, expectAccessible, expectNoOverflow, servedAt, test } from "../fixtures.js";

test("the first screen holds the whole answer, from our own origin and in two round trips", async ({
  open,
  page,
  site,
  context,
}) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  const widget = await open();
  for (const part of ["input", "verdict", "table", "narration", "controls"])
    await expect(widget.locator(`[part=${part}]`)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("button", { name: "Step 1 of 7" })).toBeInViewport();
  const [masthead, box] = [
    await page.getByRole("banner").boundingBox(),
    await widget.boundingBox(),
  ];
  expect([box.x, box.width]).toEqual([masthead.x, masthead.width]);
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(await context.cookies()).toEqual([]);

  // Everything must be named by the HTML itself, so that it all loads at once.
  const html = await (await page.request.get(site.url)).text();
  const files = urls.map((url) => url.slice(site.url.length));
  expect(files).toContainEqual(expect.stringMatching(/^stone-game\.core\.\w+\.wasm$/));
  expect(files.filter((file) => !html.includes(file))).toEqual([]);
});

test("a link reopens the same frame, and Back returns to it", async ({ open, page }) => {
  const widget = await open();
  const narration = widget.locator("[part=narration]");
  await widget.getByLabel("Stones").fill("50");
  await widget.getByRole("button", { name: "Step back" }).click();
  await expect(page).toHaveURL(/\?n=50&step=50:16$/);
  await page.reload();
  await expect(narration).toContainText("Try taking 16: 50 − 16 = 34");

  await widget.getByLabel("Stones").fill("7");
  await expect(page).toHaveURL(/\?n=7$/);
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(widget).toContainText("The pile holds 7 stones.");
  await page.goBack();
  await page.goBack();
  await expect(narration).toContainText("Try taking 16: 50 − 16 = 34");
  await page.goBack();
  await expect(widget.getByLabel("Stones")).toHaveValue("8");
  await expect(narration).toContainText("So 8 flips to a win.");
});

test("widgets below the fold wait until they come near", async ({ open, page }) => {
  await open();
  const match = page.locator("article stone-game[view=play]").first();
  await expect(match.getByRole("heading")).toHaveCount(0);
  await match.scrollIntoViewIfNeeded();
  await expect(match.getByRole("heading")).toContainText("Your move");
});

test("every widget in the lesson loads without an error @slow", async ({ open, page }) => {
  await open();
  await page.locator("article").evaluate((article) => {
    for (const part of article.querySelectorAll(".away")) part.style.display = "block";
    for (const fold of article.querySelectorAll("details")) fold.open = true;
  });
  const widgets = await page.locator("article stone-game").all();
  expect(widgets.length).toBeGreaterThan(5);
  for (const widget of widgets) {
    await widget.scrollIntoViewIfNeeded();
    await expect(widget.locator(".view > *").first()).toBeVisible();
    await expect(widget.locator("[part=error]")).toHaveCount(0);
  }
  await expectNoOverflow(page);
  await expectAccessible(page);
});

test("on paper every figure is drawn whole, with no controls", async ({ open, page, isMobile }) => {
  test.skip(isMobile, "paper has one size");
  const widget = await open("?n=19");
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 720, height: 1000 });
  const figures = await page.locator("article stone-game").all();
  for (const figure of figures) await expect(figure.locator(".view > *").first()).toBeVisible();
  await expect(
    page.locator("button:not([part=cell], .heap), select").filter({ visible: true }),
  ).toHaveCount(0);
  await expect(widget.locator('[data-cell="19"]')).toBeInViewport({ ratio: 1 });

  // A real print does not wait for them, and takes their pictures instead.
  const pictures = await page
    .locator("stone-game > .printed")
    .evaluateAll((all) => all.map(({ src }) => src));
  expect(pictures).toHaveLength(figures.length);
  for (const picture of pictures)
    expect(await (await page.request.get(picture)).text()).toMatch(/^<svg.*<text/s);
});

test("a link's preview has an image", async ({ page, site }) => {
  await page.goto(site.url);
  const image = await page.locator('meta[property="og:image"]').getAttribute("content");
  const png = await (await page.request.get(servedAt(site, new URL(image, site.url).href))).body();
  expect([png.readUInt32BE(16) / png.readUInt32BE(20)]).toEqual([expect.closeTo(1.91, 1)]);
});

test.describe("without script", () => {
  test.use({ javaScriptEnabled: false });
  test("the lesson still reads", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.getByRole("heading", { name: "The loser flip" })).toBeVisible();
    await page.getByText("A dry run of 7").click();
    await expect(page.getByText("Piles 0 to 7: L W L W W L W L.")).toBeVisible();
    await expect(page.getByRole("table").getByRole("link").first()).toBeVisible();
  });
});

for (const query of [
  "n=50&step=44:16",
  "n=100000&layout=rows",
  "n=4e9&theme=x",
  "n=400&view=play",
  "view=play&piles=3+8+12",
  "n=12&view=tree",
  "n=100000&view=tree&algorithm=memo",
  "view=quiz",
  "view=mistakes&mistake=mod-5",
  "view=mistakes&mistake=check",
  "n=5000&view=pattern",
]) {
  test(
    `${query} fits, and axe finds nothing`,
    { tag: query.includes("view=") ? "@slow" : [] },
    async ({ open, page, isMobile }) => {
      if (isMobile) await page.setViewportSize({ width: 320, height: 640 });
      // One theme for each size covers both, in half the time.
      await page.emulateMedia({ colorScheme: isMobile ? "dark" : "light" });
      await open(`?${query}`);
      // The lesson has its own test.
      await page.locator("article").evaluate((article) => article.remove());
      await expectNoOverflow(page);
      await expectAccessible(page);
    },
  );
}
