// How the element behaves for the page that holds it. What was released is held in tests/release.
import { button, expect, get, listen, part, script, set, test } from "./host.js";

test("autoplay that is switched on and off at once does not play", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?n=7`);
  await page.locator("[part=verdict]").waitFor();
  const step = await page.locator("stone-game").evaluate(async (widget) => {
    widget.autoplay = true;
    widget.autoplay = false;
    await new Promise(requestAnimationFrame);
    return widget.step;
  });
  expect(step).toBeNull();
});

test("attributes and properties redraw the widget", async ({ host }) => {
  const widget = await host(`<stone-game></stone-game>`);
  await expect(part(widget, "verdict")).toContainText("Alice wins. Alice starts: take 1, leave 7.");
  await widget.evaluate((element) => element.setAttribute("n", "7"));
  await expect(part(widget, "verdict")).toContainText("Bob wins");
  await expect(part(widget, "input")).toHaveValue("7");
  await set(widget, { players: "Ada,Bo", code: "cpp", labels: "booleans" });
  await expect(part(widget, "verdict")).toContainText("Bo wins");
  await expect(part(widget, "code")).toContainText("vector<");
  await expect(part(widget, "cell").first()).toContainText(/false/i);
  await set(widget, { moves: "1-3" });
  await expect(part(widget, "verdict")).toContainText(
    "Ada wins. The answer is true. Ada starts: take 3, leave 4.",
  );
});

test("use changes properties and fires events, but rewrites no attribute", async ({
  page,
  host,
}) => {
  const changes = await listen(page, "stone-game-change");
  const tag = `<stone-game n="7" step="3" speed="2"></stone-game>`;
  const widget = await host(tag);
  await button(widget, "One stone more").click();
  await widget.getByLabel("More controls").click();
  await button(widget, "Go to the start").click();
  await widget.getByLabel("Speed").selectOption("4");
  expect(await changes()).toEqual([
    { n: 8, step: null, from: null, to: null },
    { step: "start" },
    { speed: 4 },
  ]);
  expect(
    await widget.evaluate(({ n, step, speed, outerHTML }) => [n, step, speed, outerHTML]),
  ).toEqual([8, "start", 4, tag]);
});

test("a method called from a listener runs", async ({ page, host }) => {
  const widget = await host(`<stone-game n="7"></stone-game>`, {
    head: `${script}<script>addEventListener("stone-game-solved", ({ target }) => target.previous())</script>`,
  });
  await expect(widget).toHaveJSProperty("step", "7:4");
  await expect(part(page, "error")).toHaveCount(0);
});

test("autoplay yields to a reader who wants less motion", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const widget = await host(`<stone-game autoplay></stone-game>`);
  await expect(button(widget, "Watch")).toBeVisible();
  expect(await get(widget, "step")).toBeNull();
});
