import { expect, expectAccessible, test } from "../fixtures.js";

test("each bug shows its changed line and how it fails", async ({ open }) => {
  const widget = await open("?view=mistakes");
  await expect(widget.locator("del")).toHaveText("for j in [isqrt(i)]:");
  await expect(widget.getByRole("img", { name: "differs" })).toHaveAccessibleName(
    "Pile 8, L: losing, differs",
  );
  const values = (selector) =>
    widget.locator(selector).evaluateAll((all) => all.map(({ value }) => value));
  expect(await values("[part=controls] select > option")).toEqual([
    "greedy",
    "only-one",
    "right-to-left",
    "short-table",
    "turnless-memo",
    "no-memo",
  ]);
  expect(await values("optgroup[label=More] > option")).toHaveLength(17);
  const failures = {
    greedy: "n = 8,",
    "only-one": "n = 4,",
    "no-break": "n = 8,",
    "strict-bound": "n = 1,",
    "zero-take": "n = 2,",
    "short-range": "n = 1,",
    "right-to-left": "n = 2,",
    "base-case": "n = 1,",
    "cooperative-bob": "n = 5,",
    "dropped-not": "n = 1,",
    "squares-only": "n = 3,",
    "mod-5": "n = 25,",
    "turnless-memo": "n = 5,",
    "all-for-any": "n = 4,",
    "root-take": "n = 7,",
    "fewest-squares": "n = 8,",
    "preset-one": "n = 4,",
    "short-list": "n = 161,",
    "missing-return": "n = 2,",
    "short-table": "dp[1] in a table of 1 cell",
    "no-memo": "7,965,188",
    "deep-memo": "100,001 calls deep",
  };
  for (const [name, failure] of Object.entries(failures)) {
    await widget.getByLabel("Mistake").selectOption(name);
    await expect(widget, name).toContainText(failure);
  }
  await expect(await open("?view=mistakes&moves=1-3")).toContainText("about the classic game");
});

test("the listing strikes out the bug, and Copy gives the right code", async ({
  open,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await open("?view=mistakes&mistake=root-take");
  await expect(widget.locator("del")).toHaveText("if not dp[i - j]:");
  await expect(widget.locator("ins")).toHaveText("if not dp[i - j * j]:");
  await widget.getByRole("button", { name: "Copy" }).click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.match(/if not .*/g)).toEqual(["if not dp[i - j * j]:"]);
  await expectAccessible(page);
});
