// Nothing on screen outlives its cause, and nothing that the reader did is lost.
import { expect, expectAccessible, explore, goTo, test } from "../fixtures.js";

const part = (widget, name) => widget.locator(`[part=${name}]`);

test("a kept result names its pile and rules, looks stale, and offers no file @slow", async ({
  open,
  page,
}) => {
  const widget = await open("?n=200000&view=pattern");
  await expect(widget.getByRole("button", { name: "CSV" })).toBeVisible();
  await explore(page);
  await page.getByRole("combobox", { name: "Game" }).selectOption("Primes");
  await expect(part(widget, "error")).toContainText("limit of 100,000");
  await expect(part(widget, "verdict")).toContainText(
    "Still showing 200,000 stones. Takes: squares.",
  );
  await expect(part(widget, "verdict")).toHaveCSS("filter", "grayscale(1)");
  await expect(widget.getByRole("button", { name: "CSV" })).toHaveCount(0);
  await expectAccessible(page);
});

test("the numbers on the way to a refused one are not taken as meant", async ({ open, page }) => {
  const widget = await open("?n=12");
  await part(widget, "input").click();
  await page.keyboard.type("5000000000", { delay: 30 });
  await expect(part(widget, "input")).toHaveValue("5000000000");
  await expect(part(widget, "verdict")).toContainText("Still showing 12 stones.");
  await expect(widget.getByRole("button", { name: "Solve it" })).toHaveCount(0);
  await expect(page).toHaveURL(/\?n=12$/);
});

test("one visit to the field is one entry in the history, however slow", async ({ open, page }) => {
  await page.clock.install();
  const widget = await open("?n=100000");
  const field = part(widget, "input");
  await field.click();
  await field.press("End");
  for (let digit = 0; digit < 6; digit++) await field.press("Backspace");
  await page.clock.runFor(5000);
  await page.keyboard.type("12");
  await field.press("Enter");
  await page.keyboard.type("3");
  await expect(page).toHaveURL(/\?n=123$/);
  await page.goBack();
  await expect(field).toHaveValue("12");
  await page.goBack();
  await expect(field).toHaveValue("100000");
});

test("the pile, the step, the match and the score survive a change of view", async ({
  open,
  page,
}) => {
  const widget = await open("?n=12&step=9:4&questions=5+9");
  await goTo(page, "Play a game");
  await widget.getByLabel("Who plays").selectOption("both");
  await widget.getByRole("button", { name: /^Take 9/ }).click();
  await goTo(page, "Quiz");
  await widget.getByRole("button", { name: "Bob", exact: true }).click();
  await goTo(page, "Pattern");
  await expect(widget).toContainText("losing piles up to 100,000");

  await goTo(page, "Solve");
  await expect(part(widget, "input")).toHaveValue("12");
  await expect(part(widget, "narration")).toContainText("Try taking 4: 9 − 4 = 5");
  await goTo(page, "Play a game");
  await expect(part(widget, "narration")).toContainText("Alice took 9, leaving 3.");
  await goTo(page, "Quiz");
  await expect(widget).toContainText("Score 1");
});

test("Back ends a refusal in the field, and retyping a pile keeps its match", async ({
  open,
  page,
}) => {
  const widget = await open("?n=13&view=play");
  await widget.getByLabel("Who plays").selectOption("both");
  await widget.getByRole("button", { name: /^Take 9/ }).click();
  await part(widget, "input").click();
  await page.keyboard.type("5000000", { delay: 30 });
  await expect(part(widget, "error")).toContainText("limit of 100,000");
  await page.goBack();
  await expect(part(widget, "input")).toHaveValue("13");
  await expect(part(widget, "error")).toHaveCount(0);
  await expect(part(widget, "narration")).toContainText("Alice took 9, leaving 4.");
});

test("a link to the pattern carries its zoom, row width and chosen pile", async ({
  open,
  page,
}) => {
  const widget = await open("?n=100000&view=pattern");
  await widget.getByRole("button", { name: "Rows of 5" }).click();
  await widget.getByRole("button", { name: "Zoom in" }).click();
  await widget.getByLabel("Pile", { exact: true }).fill("11356");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/columns=5&zoom=4&pan=[\d.,]+&chosen=11356$/);
  const inView = await part(widget, "narration").textContent();
  await widget.getByLabel("Row width").click();
  await page.keyboard.type("999", { delay: 30 });
  await expect(part(widget, "narration")).toHaveText(inView);
  await expect(page).toHaveURL(/columns=5&/);
  await page.reload();
  await expect(part(widget, "narration")).toHaveText(inView);
  await expect(widget.locator(".explained")).toContainText("So 11,356 is a loss.");
});

test("playback and options leave what the reader has typed or reached @slow", async ({
  open,
  page,
}) => {
  const widget = await open("?n=30&moves=1-3&step=9:1");
  await explore(page);
  await page.getByLabel("Mark cells that differ").check();
  await expect(page).toHaveURL(/step=9:1&compare=$/);
  await widget.getByRole("button", { name: "Watch" }).click();
  await page.getByLabel("Several piles").pressSequentially("3 8");
  await part(widget, "table").scrollIntoViewIfNeeded();
  await expect(page).toHaveURL(/step=10/);
  await expect(page.getByLabel("Several piles")).toHaveValue("3 8");
});

test("an emptied field unsets its setting", async ({ open, page }) => {
  const widget = await open("?view=play&piles=3+8&moves=1-3");
  await part(widget, "input").fill("");
  await page.keyboard.press("Enter");
  await explore(page);
  await page.locator("#moves").fill("");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\?view=play$/);
  await expect(part(widget, "input")).toHaveValue("8");
  await expect(part(widget, "error")).toHaveCount(0);
});

test("a field's message ends with the next action @slow", async ({ open }) => {
  let widget = await open("?n=400&view=play");
  await widget.getByLabel("Stones to take").fill("5");
  await widget.getByLabel("Stones to take").press("Enter");
  await expect(widget.getByRole("alert")).toContainText("not a legal move");
  await widget.getByRole("button", { name: /^Take 9\b/ }).click();
  await expect(widget.getByRole("alert")).toHaveCount(0);

  widget = await open("?n=1000&view=pattern");
  await widget.getByLabel("Row width").fill("1");
  await expect(widget.getByRole("alert")).toContainText("from 2 to 260");
  await widget.getByRole("button", { name: "Rows of 65" }).click();
  await expect(widget.getByRole("alert")).toHaveCount(0);
  await expect(widget.getByLabel("Row width")).toHaveValue("65");
});

test("a view whose script is slow shows that it is loading", async ({ open, page }) => {
  const held = new Promise((resolve) => page.route("**/stone-game.tree.*.js", resolve));
  const widget = await open();
  await goTo(page, "Call tree");
  await expect(widget.locator(".status")).toHaveCSS("opacity", "1");
  await expect(widget.getByRole("progressbar")).toBeInViewport();
  await (await held).continue();
  await expect(widget.getByRole("group", { name: "Call tree" })).toBeVisible();
});

test("the focus stays on Solve it as it becomes Cancel, and keeps out of the old table", async ({
  open,
  page,
}) => {
  const widget = await open();
  await part(widget, "input").fill("4e9");
  await widget.getByRole("button", { name: "Solve it" }).press("Enter");
  await expect(widget).toContainText(/\d%/);
  await expect(widget.getByRole("button", { name: "Cancel" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(widget.locator(".view :focus")).toHaveCount(0);
});

test("a flood of piles and tabs stays within Safari's 100 changes of history", async ({
  open,
  page,
}) => {
  const widget = await open();
  const writes = await widget.getByLabel("One stone more").evaluate(async (more) => {
    let count = 0;
    for (const name of ["pushState", "replaceState"])
      history[name] = (...values) => (count++, History.prototype[name].apply(history, values));
    for (let tap = 0; tap < 110; tap++) {
      more.click();
      await Promise.resolve();
      document.querySelector(".tabs a").click();
    }
    return count;
  });
  expect(writes).toBeLessThan(100);
  await expect(page).toHaveURL(/\?n=118$/);
});
