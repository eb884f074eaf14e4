import { expect, test } from "../fixtures.js";

const costs = (widget, name) =>
  widget.getByRole("row", { name: new RegExp(`^${name}`) }).getByRole("cell");

test("the tree grows call by call, and marks repeats and memo hits", async ({ open }) => {
  const widget = await open("?n=7&view=tree&step=7");
  const narration = widget.locator("[part=narration]");
  await expect(widget.locator(".calls text")).toHaveCount(8);
  await widget.getByRole("button", { name: "Step forwards" }).click();
  await widget.getByRole("button", { name: "Step forwards" }).click();
  await expect(narration).toContainText(
    "wins(5) takes 4 and calls wins(1). That pile was solved before",
  );
  await expect(widget.locator("[part=code] .variables")).toContainText("depth = 4");

  await widget.getByRole("button", { name: "With a memo" }).click();
  await expect(narration).toHaveText(
    "wins(7) returns a loss after 11 calls. The memo answered 3 of them.",
  );
  await widget.getByRole("button", { name: "Step back" }).click();
  await expect(widget.locator("[part=code] mark").last()).toHaveText("return memo[i]");
  await expect(costs(widget, "Calls")).toHaveText(["15", "11", "1"]);

  await widget.getByRole("button", { name: "Table", exact: true }).click();
  await expect(widget.locator("[part=cell]")).toHaveCount(8);
  await widget.getByLabel("Measure").selectOption("depth");
  await expect(
    widget.getByRole("img", { name: /Stack depth against n.*recursion, 31/ }),
  ).toBeVisible();
});

test("big trees are counted, exactly while that is possible", async ({ open }) => {
  const widget = await open("?n=50&view=tree");
  await expect(widget.locator("[part=narration]")).toContainText("7,965,188 calls");
  for (const [n, calls] of [
    [114, /^[\d,]+$/],
    [115, /^≈ /],
    [200, "≈ 4.97 × 10²⁷"],
    [2130, "≈ 2.19 × 10³⁰⁸"],
  ]) {
    await widget.getByLabel("Stones", { exact: true }).fill(String(n));
    await expect(widget.locator("caption")).toContainText(n.toLocaleString("en-US"));
    await expect(costs(widget, "Calls").first()).toHaveText(calls);
  }
  await widget.getByLabel("Stones", { exact: true }).fill("100000");
  await expect(costs(widget, "Stack depth")).toHaveText(["100,001", "100,001", "1"]);
  await expect(costs(widget, "Look-ups").last()).toHaveText("4,916,070");
  await expect(widget).toContainText("Python's default recursion limit");
});
