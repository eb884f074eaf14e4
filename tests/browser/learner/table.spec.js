import { expect, openMenu, test, unfoldCode } from "../fixtures.js";

const cell = (widget, pile) => widget.locator(`[part=cell][data-cell="${pile}"]`);
const press = (widget, name) => widget.getByRole("button", { name, exact: true }).click();
const step = (widget) => widget.evaluate((element) => element.step);

test("stepping shows each try, then the flip, with the running line", async ({ open }) => {
  const widget = await open("?n=9&step=8");
  const narration = widget.locator("[part=narration]");
  const code = widget.locator("[part=code]");
  await expect(cell(widget, 9)).toHaveAccessibleName("Pile 9: not known yet");

  await press(widget, "Step forwards");
  await expect(narration).toContainText("Try taking 1: 9 − 1 = 8, a win for Bob");
  await press(widget, "Step forwards");
  await expect(code.locator("mark")).toHaveText("if not dp[i - j * j]:");
  await expect(code.locator(".variables span")).toHaveText([
    "i = 9",
    "j = 2",
    "dp[i - j*j] = False",
  ]);
  await expect(widget.locator("[part=table] text")).toHaveText(["−4"]);
  await expect(cell(widget, 9)).toHaveAccessibleName("Pile 9, L: losing so far");

  await press(widget, "Step forwards");
  await expect(narration).toHaveText(
    "9 − 4 = 5, a loss for whoever moves next. So 9 flips to a win.",
  );
  await expect(cell(widget, 9)).toHaveAccessibleName("Pile 9, W: winning");
  await expect(widget.getByRole("status")).toContainText("So 9 flips to a win.");

  await unfoldCode(widget);
  await widget.getByLabel("Language").selectOption("java");
  await expect(code.locator("mark")).toHaveText("dp[i] = true;");
});

test("buttons, scrubber and keys all move through the same steps", async ({ open, page }) => {
  const widget = await open("?n=7");
  await openMenu(widget);
  for (const [name, expected] of [
    ["Go to the start", "start"],
    ["Next pile", "0"],
    ["Go to the end", "7"],
    ["Step back", "7:4"],
    ["Previous pile", "6"],
  ]) {
    await press(widget, name);
    expect(await step(widget)).toBe(expected);
  }
  for (const [key, expected] of [
    ["ArrowRight", "7:1"],
    ["Home", "start"],
    ["PageDown", "0"],
    ["End", "7"],
    ["ArrowLeft", "7:4"],
    ["PageUp", "6"],
  ]) {
    await page.keyboard.press(key);
    expect(await step(widget)).toBe(expected);
  }
  await widget.getByLabel("Position").fill("2");
  expect(await step(widget)).toBe("1:1");
});

test("Watch runs from the start to the end without a word to screen readers", async ({ open }) => {
  const widget = await open("?n=4");
  await openMenu(widget);
  await widget.getByLabel("Speed").selectOption("8");
  await press(widget, "Watch");
  await expect(cell(widget, 4)).toHaveAccessibleName("Pile 4: not known yet");
  await expect(widget.getByRole("button", { name: "Watch" })).toBeVisible();
  expect(await step(widget)).toBeNull();
  await expect(widget.getByRole("status")).toBeEmpty();
});

test("a cell shows all its moves, by tap or by keyboard", async ({ open, page }) => {
  const widget = await open("?n=17");
  await cell(widget, 16).click();
  await expect(widget.locator(".moves .chip")).toHaveText([
    "−1 → 15 L",
    "−4 → 12 L",
    "−9 → 7 L",
    "−16 → 0 L",
  ]);
  await page.keyboard.press("ArrowLeft");
  await expect(cell(widget, 15)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(widget.locator(".moves")).toContainText("From 15: 3 moves");
});

test("dry-run rows, labelled as in the code", async ({ open }) => {
  const widget = await open("?n=7");
  await openMenu(widget);
  await widget.getByLabel("Layout").selectOption("rows");
  await widget.getByLabel("Labels").selectOption("booleans");
  await expect(widget.locator("[part=cell] b")).toHaveText([
    "False",
    "True",
    "False",
    "True",
    "True",
    "False",
    "True",
    "False",
  ]);
  await expect(widget.locator(".tries").last()).toHaveText("−1 → 6 True−4 → 3 True");
});

test("a long table draws only what is visible, and still shows far look-ups", async ({ open }) => {
  const widget = await open("?n=100000&step=99919:99856");
  await expect(cell(widget, 63)).toBeVisible();
  await expect(cell(widget, 99_919)).toBeVisible();
  expect(await widget.locator("[part=cell]").count()).toBeLessThanOrEqual(60);

  await widget.locator("[part=table]").evaluate((table) => table.scrollTo(0, 0));
  await expect(cell(widget, 0)).toBeVisible();
  await openMenu(widget);
  await press(widget, "Explain 100,000");
  await expect(widget.locator("[part=narration]")).toContainText("100,000 − 1 = 99,999");
  await expect(cell(widget, 100_000)).toBeVisible();
});

test("each take's label fits inside its pill", async ({ open }) => {
  const widget = await open("?n=100000&step=99919:99856");
  const labels = widget.locator("[part=table] rect + text");
  await expect(labels.last()).toHaveText("−99856");
  const overflowing = await labels.evaluateAll((all) =>
    all
      .filter((label) => label.getBBox().width > label.previousElementSibling.getBBox().width)
      .map((label) => label.textContent),
  );
  expect(overflowing).toEqual([]);
});

test("the last of a million rows can be scrolled to", async ({ open }) => {
  const widget = await open("?n=1000000&layout=rows&step=start");
  await widget.locator("[part=table]").evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await expect(cell(widget, 1_000_000)).toBeVisible();
});

test("the listing is copied as a whole solution", async ({ open, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await open("?code=javascript");
  await unfoldCode(widget);
  await widget.locator("[part=code]").hover();
  await press(widget, "Copy");
  await expect(widget.getByRole("button", { name: "Copied" })).toBeVisible();
  const source = await page.evaluate(() => navigator.clipboard.readText());
  expect(source).not.toContain("@");
  expect([7, 8].map(new Function(`${source}; return winnerSquareGame`)())).toEqual([false, true]);
});
