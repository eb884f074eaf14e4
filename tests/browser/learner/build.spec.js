import { expect, expectAccessible, expectNoOverflow, listen, test } from "../fixtures.js";

const choice = (widget, name) =>
  widget.locator("[part=controls]").getByRole("button", { name, exact: true });
const gap = (widget, name) => widget.locator("[part=code]").getByRole("button", { name });
/** By keyboard, since the view ignores taps for a moment when it offers the next gap's choices. */
async function fill(widget, ...codes) {
  for (const code of codes) await choice(widget, code).press("Enter");
}

test("the table comes with the last gap, follows each change, and survives a reload", async ({
  open,
  page,
}) => {
  const checked = await listen(page, "stone-game-checked");
  const widget = await open("?view=build");
  const narration = widget.locator("[part=narration]");
  await expect(gap(widget, "empty")).toHaveCount(5);
  await fill(widget, "False", "1", "j < 2", "not dp[i - j*j]");
  await expect(widget.locator("[part=cell]")).toHaveCount(0);
  expect(await checked()).toEqual([]);

  await choice(widget, "True").click();
  await expect(narration).toContainText("At pile 4 your bound ends the loop after j = 1");
  await expect(narration).toBeInViewport();
  await expect(widget.getByRole("img", { name: "differs" }).first()).toHaveAccessibleName(
    "Pile 4, L: losing, differs",
  );

  await gap(widget, "Bound: j < 2").click();
  await expect(choice(widget, "j < 2")).toBeFocused();
  await choice(widget, "j*j <= i").click();
  await expect(narration).toContainText("Every cell is right");
  const common = { source: "build", tested: 501, repair: null };
  expect(await checked()).toEqual([
    { ...common, outcome: "wrong", input: { n: 4 }, n: 4, line: 7 },
    { ...common, outcome: "right", input: null, n: null, line: null },
  ]);

  await widget.getByLabel("Language").selectOption("java");
  await page.reload();
  await expect(gap(widget, "Look-up: !dp[i - j*j]")).toBeVisible();
  await widget.getByRole("button", { name: "Start again" }).click();
  await expect(gap(widget, "empty")).toHaveCount(5);
});

test("a double tap fills one gap", { tag: "@slow" }, async ({ open }) => {
  const widget = await open("?view=build");
  await choice(widget, "False").dblclick();
  await expect(gap(widget, "empty")).toHaveCount(4);
});

test(
  "it fits a small phone, and can be copied and printed",
  { tag: "@slow" },
  async ({ open, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.setViewportSize({ width: 320, height: 640 });
    const widget = await open("?view=build&code=cpp");
    await page.locator("article").evaluate((article) => article.remove());
    await fill(widget, "true", "0", "j*j <= i", "!dp[i - j*j]", "true");
    for (const button of await widget.getByRole("button").all()) {
      const { x, width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(320);
    }
    await expectNoOverflow(page);
    await expectAccessible(page);
    await widget.getByRole("button", { name: "Copy" }).click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      "      for (int j = 0; j*j <= i; j++) {\n",
    );
    await page.emulateMedia({ media: "print" });
    const printed = widget.locator(".gap").nth(2);
    expect(await printed.evaluate((span) => getComputedStyle(span, "::after").content)).toBe(
      '"j*j <= i"',
    );
  },
);
