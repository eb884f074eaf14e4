// The way back from a view that the widget opens by itself. every-engine.spec.js has the plain cases.
import { readFileSync } from "node:fs";
import { expectAccessible } from "../fixtures.js";
import { button, expect, expectView, get, part, set, test } from "./host.js";

const wrong = "function getMoneyAmount(n) { return n < 4 ? n - 1 : 5; }";
const noBreak = [..."TFTTFTFFT"].map((letter, at) => `${at + 1} ${letter}`).join("\n");

test("on the site it restores the code, the result and the address", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const widget = await open("guess-number.html?n=9&view=check");
  const [address, back] = [page.url(), button(widget, "Back to your code")];
  await part(widget, "paste").fill(wrong);
  await part(widget, "run").click();
  await button(widget, "Watch the table for this input").click();
  await expect(part(widget, "input")).toHaveValue("4");
  await expect(back).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await part(widget, "input").fill("6");
  await back.click();
  await expect(part(widget, "paste")).toHaveValue(wrong);
  await expect(page).toHaveURL(address);

  await button(widget, "Watch the table for this input").click();
  await expectView(widget, "table");
  await page.goBack();
  await expect(part(widget, "paste")).toHaveValue(wrong);
  await expect(back).toHaveCount(0);
});

test("jumps are undone one at a time, until the page sets another view", async ({ host }) => {
  const widget = await host(`<stone-game view="mistakes" mistake="mod-5"></stone-game>`);
  const menu = widget.getByLabel("Mistake", { exact: true });
  await menu.selectOption("check");
  await part(widget, "paste").fill(noBreak);
  await button(widget, "See it in our code").first().click();
  await menu.selectOption("no-memo");
  await button(widget, "Back to your code").click();
  await expect(part(widget, "paste")).toHaveValue(noBreak);
  await button(widget, "Back to the mistakes").click();
  await expect(menu).toHaveValue("mod-5");

  await menu.selectOption("check");
  // A framework writes the reader's changes back.
  await set(widget, { view: "check" });
  await expect(button(widget, "Back to the mistakes")).toBeVisible();
  await set(widget, { view: "table" });
  await expect(widget.locator(".way-back")).toHaveCount(0);
});

test("one press leads back from a view that will not load", async ({ host, origin }) => {
  origin.files.set("stone-game.mistakes.js", { status: 503 });
  const widget = await host(`<stone-game view="check"></stone-game>`);
  await part(widget, "paste").fill(noBreak);
  for (let tries = 0; tries < 2; tries++) {
    await button(widget, "See it in our code").first().click();
    await expect(part(widget, "error")).toBeVisible();
  }
  await button(widget, "Back to your code").click();
  await expectView(widget, "check");
  expect(await get(widget, "view")).toBe("check");
});

test("the manual's script keeps an exercise's code through a reload", async ({ page, host }) => {
  const manual = readFileSync(new URL("../../../docs/practice.md", import.meta.url), "utf8");
  const [, script] = manual.match(/```js\n([^`]*restoreState[^`]*)```/);
  const widget = await host(`<stone-game view="check" game="guess-number">
    <pre data-starter>function getMoneyAmount(n) {}</pre></stone-game>
    <script type="module">${script}</script>`);
  await part(widget, "paste").fill(wrong);
  await page.reload();
  await expect(part(widget, "paste")).toHaveValue(wrong);
});
