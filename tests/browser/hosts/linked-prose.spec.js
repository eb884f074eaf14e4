import { button, expect, get, part, script, stopClock, test } from "./host.js";

const phrase = (settings, id = "seven") =>
  `<a href="#${id}" data-stone-game="${settings}"><b>${settings}</b> here</a>`;
const figure = (attributes = "") =>
  `<stone-game id="seven" n="7" hide="input verdict code" ${attributes}></stone-game>`;
const gap = `<div style="height: 3000px"></div>`;
const link = (page, settings) => page.locator(`a[data-stone-game="${settings}"]`);
const lit = (page) => page.locator("a[aria-current=true] b");

test("a phrase shows its step, says it, and gets to neither the address nor a router", async ({
  host,
  page,
  origin,
}) => {
  const router = `<script>document.addEventListener("click", () => (location.hash = "routed"), true)</script>`;
  const widget = await host(`<p>${phrase("step=7:4")}</p>${figure()}${gap}${router}`);
  await expect(part(widget, "narration")).toBeVisible();
  await link(page, "step=7:4").press("Enter");
  await expect(widget.getByRole("status")).toContainText("Try taking 4: 7 − 4 = 3");
  await expect(lit(page)).toHaveText(["step=7:4"]);
  await expect(link(page, "step=7:4")).toBeFocused();
  expect([page.url(), await page.evaluate(() => scrollY)]).toEqual([origin.url, 0]);
});

test("a mouse previews a step and puts it back, unless it clicks", async ({ host, page }) => {
  const widget = await host(`<p>${phrase("step=7:4")}</p>${figure('step="2"')}`);
  const narration = part(widget, "narration");
  await expect(narration).toContainText("So 2 is a loss");
  await link(page, "step=7:4").hover();
  await expect(narration).toContainText("Try taking 4");
  await page.mouse.move(600, 600);
  await expect(narration).toContainText("So 2 is a loss");
  await link(page, "step=7:4").click();
  await page.mouse.move(600, 600);
  expect(await get(widget, "step")).toBe("7:4");
});

test("playback lights the phrases in turn, also one that is added later", async ({
  host,
  page,
}) => {
  const advance = await stopClock(page);
  const widget = await host(
    `<p>${phrase("step=0")} ${phrase("step=1:1")}</p>${figure('step="0"')}`,
  );
  await expect(lit(page)).toHaveText(["step=0"]);
  await button(widget, "Watch").click();
  await advance(1);
  await expect(lit(page)).toHaveText(["step=1:1"]);
  await advance(1);
  await button(widget, "Pause").click();
  await expect(lit(page)).toHaveCount(0);
  await page.locator("body > p").evaluate((p, html) => (p.innerHTML += html), phrase("step=1"));
  await expect(lit(page)).toHaveText(["step=1"]);
  await widget.evaluate((element) => element.remove());
  await expect(lit(page)).toHaveCount(0);
});

test("during playback, a cell's phrase stays lit through its tries", async ({ host, page }) => {
  const advance = await stopClock(page);
  const widget = await host(`<p>${phrase("step=0")} ${phrase("step=1")}</p>${figure('step="0"')}`);
  await button(widget, "Watch").click();
  await advance(1);
  expect(await get(widget, "step")).toBe("1:1");
  await expect(lit(page)).toHaveText(["step=1"]);
  await button(widget, "Pause").click();
  await expect(lit(page)).toHaveCount(0);
});

test("a phrase closes the cell that the reader has tapped", async ({ host, page }) => {
  const widget = await host(`<p>${phrase("step=5")}</p>${figure('step="5"')}`);
  await widget.locator('[data-cell="4"]').click();
  await expect(part(widget, "narration")).toContainText("So 4 flips");
  await link(page, "step=5").press("Enter");
  await expect(part(widget, "narration")).toContainText("So 5 is a loss");
});

test("a bad phrase brings its error into view, and lights no other", async ({ host, page }) => {
  const phrases = ["stpe=3", "step=7:2", "step=7"].map((settings) => phrase(settings)).join(" ");
  const widget = await host(`${figure()}<p>${phrases}</p>${gap}`);
  await expect(part(widget, "narration")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 60));
  await link(page, "stpe=3").press("Enter");
  await expect(part(widget, "error")).toBeInViewport({ ratio: 0.9 });
  await link(page, "step=7:2").press("Enter");
  await expect(part(widget, "error")).toContainText("7:2");
  await expect(lit(page)).toHaveCount(0);
});

test("a lazy figure in a closed fold far below is opened and shown whole", async ({
  host,
  page,
}) => {
  const lazy = figure('loading="lazy"').replace("seven", "七");
  const widget = await host(`${phrase("n=9&mark=5", "七")}${gap}<details>${lazy}</details>${gap}`);
  await page.waitForFunction(() => customElements.get("stone-game"));
  await link(page, "n=9&mark=5").click();
  await expect(widget.getByRole("button", { name: /ringed/ })).toHaveAccessibleName(
    "Pile 5, L: losing, ringed",
  );
  await expect(widget).toBeInViewport({ ratio: 0.99 });
  await expect(widget.getByRole("status")).toContainText("Ringed: 5.");
});

test("a link to anything but a figure stays a plain link", async ({ host, page }) => {
  const widget = await host(`${phrase("step=1", "other")}<p id="other">Text</p>${figure()}`, {
    head: script + script,
  });
  await expect(part(widget, "narration")).toBeVisible();
  await link(page, "step=1").click();
  await expect(page).toHaveURL(/#other$/);
});

test("a listing starts open without moving the page, and a verdict can be a sentence", async ({
  host,
  page,
}) => {
  const widget = await host(
    `${gap}<stone-game listing="open" verdict="plain" style="width: 680px"></stone-game>`,
  );
  await expect(widget.locator("pre")).toBeVisible();
  await expect(part(widget, "verdict").locator("strong")).toHaveCSS(
    "font",
    await part(widget, "narration").evaluate((p) => getComputedStyle(p).font),
  );
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await part(widget, "code").locator("summary").click();
  await button(widget, "Step back").click();
  await expect(widget.locator("pre")).toBeHidden();
});

for (const input of ['n="8"', 'game="stone-game" values="1 2 3 4 5 6 7 8 9 10"'])
  test(`a whole game keeps its height on a phone: ${input}`, async ({ host }) => {
    const widget = await host(
      `<stone-game view="stage" step="start" ${input} style="width: 358px"></stone-game>`,
    );
    const height = async () => (await part(widget, "stage").boundingBox()).height;
    const first = await height();
    await button(widget, "Watch").press("End");
    await expect(part(widget, "narration")).toContainText("wins");
    expect(await height()).toBe(first);
  });
