// What the site shows, and what it does with input, before the widget has arrived.
import { expect, test } from "./fixtures.js";

test.use({ reducedMotion: "reduce" });

/** Opens a page with the widget's scripts held back, and gives the function that lets them through. */
async function openEarly(page, url, held = "**/stone-game*.js") {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(held, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "commit" });
  // The page's own script marks the current tab.
  await page.locator(".tabs [aria-current]").waitFor();
  return release;
}

const early = (page, name) => page.locator(`#prerendered [part=${name}]`);
const live = (page, name) => page.locator(`#solver [part=${name}]`);

for (const [path, width] of [
  ["", 320],
  ["zh-Hans/?utm_source=x", 390],
  ["es/stone-game.html", 700],
  ["", 1280],
]) {
  test(`/${path} at ${width} px has the verdict and the stage at once, and they hold still`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const release = await openEarly(page, site.url + path);
    const looks = async (part) => ({
      text: await part(page, "verdict").innerText(),
      input: await part(page, "input").boundingBox(),
      verdict: await part(page, "verdict").boundingBox(),
      stage: await part(page, "stage").boundingBox(),
    });
    const before = await looks(early);
    release();
    await expect(live(page, "table")).toBeVisible();
    await expect(page.locator("#prerendered")).toHaveCount(0);
    expect(await looks(live)).toEqual(before);
  });
}

test("a link never shows the default pile's verdict", async ({ page, site }) => {
  const release = await openEarly(page, `${site.url}?n=7`);
  await expect(page.locator("[part=verdict]")).toHaveCount(0);
  release();
  await expect(live(page, "verdict")).toContainText("Bob wins.");
});

test("early taps and typing count, and the typing goes on in the real field", async ({
  page,
  site,
}) => {
  const release = await openEarly(page, site.url);
  await page.getByRole("button", { name: "One stone more" }).click();
  await expect(early(page, "input")).toHaveValue("9");
  await expect(early(page, "verdict")).toBeHidden();
  await early(page, "input").click();
  await page.keyboard.type("12");
  release();
  await expect(live(page, "input")).toBeFocused();
  await page.keyboard.type("3");
  await expect(live(page, "narration")).toContainText("123");
  await expect(page).toHaveURL(/\?n=123$/);
});

for (const held of ["**/stone-game*.js", "**/*.wasm"])
  test(`typing while ${held} is on its way says once that the answer is loading`, async ({
    page,
    site,
  }) => {
    const release = await openEarly(page, site.url, held);
    const loading = page.locator("#first-screen").getByText("Loading…").filter({ visible: true });
    await expect(loading).toHaveCount(0);
    await early(page, "input").fill("7");
    await expect(loading).toHaveCount(1);
    await page.waitForTimeout(400);
    await expect(loading).toHaveCount(1);
    release();
    await expect(live(page, "verdict")).toContainText("Bob wins.");
    await expect(loading).toHaveCount(0);
  });

test("early text that is no pile gets its message", async ({ page, site }) => {
  const release = await openEarly(page, `${site.url}stone-game.html`);
  await early(page, "input").fill("3 x");
  release();
  await expect(live(page, "error")).toContainText("“x” is not a number.");
  await expect(live(page, "input")).toHaveValue("3 x");
});

test("text typed before a problem page's own script has arrived counts", async ({ page, site }) => {
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route("**/*.js", (route) => typed.then(() => route.continue()));
  await page.goto(`${site.url}stone-game.html`, { waitUntil: "commit" });
  await early(page, "input").fill("1 5 2");
  release();
  await expect(live(page, "verdict")).toContainText("Bob wins by 2.");
});

test("an early tap on a tab or on the rules works, and keeps the pile", async ({ page, site }) => {
  const release = await openEarly(page, `${site.url}?n=20`);
  await page.getByRole("link", { name: "Play a game" }).click();
  await page.getByRole("button", { name: "Rules and views" }).click();
  await page.getByRole("checkbox", { name: "The last move loses" }).check();
  release();
  await expect(page.locator("#solver")).toContainText("The pile holds 20 stones.");
  await expect(page.locator("#solver")).toContainText("The last move loses.");
});

test("text that is typed before even the page's own script has run counts too", async ({
  page,
  site,
}) => {
  await page.addInitScript(() =>
    document.addEventListener(
      "readystatechange",
      () => {
        document.querySelector("#prerendered").shadowRoot.querySelector("input").value = "12";
      },
      { once: true },
    ),
  );
  await page.goto(site.url);
  await expect(live(page, "input")).toHaveValue("12");
  await expect(live(page, "verdict")).toContainText("Bob wins.");
});

test("a link never shows the default verdict, not even while the page is parsed", async ({
  page,
  site,
}) => {
  // A browser may paint whenever its parser pauses, so the page ends right after the verdict.
  await page.route(`${site.url}*`, async (route) => {
    if (!route.request().isNavigationRequest()) return route.continue();
    const response = await route.fetch();
    // Modules run only once the parser has finished.
    const html = (await response.text()).replaceAll('type="module"', 'type="text/plain"');
    const end = html.indexOf("</template>", html.indexOf('id="prerendered"'));
    await route.fulfill({ response, body: `${html.slice(0, end)}</template></div>` });
  });
  await page.goto(site.url);
  await expect(early(page, "verdict")).toBeVisible();
  await page.goto(`${site.url}?n=7`);
  await expect(early(page, "verdict")).toBeHidden();
});
