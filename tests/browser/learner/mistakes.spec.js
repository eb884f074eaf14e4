import { expect, expectAccessible, test } from "../fixtures.js";

test("each bug shows its changed line and how it fails", async ({ open }) => {
  const widget = await open("?view=mistakes");
  await expect(widget.locator("ins")).toHaveText("for j in [isqrt(i)]:");
  await expect(widget.getByRole("img", { name: "differs" })).toHaveAccessibleName(
    "Pile 8, L: losing, differs",
  );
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

test("“My solution fails” finds the first wrong entry and every bug that fits", async ({
  open,
  page,
}) => {
  const widget = await open();
  await page.getByRole("link", { name: "My solution fails" }).click();
  await widget.getByLabel("It fails at n").fill("8");
  await expect(widget.locator(".panel")).toContainText("The right answer at 8 is true. 8 − 1 = 7");

  const paste = widget.getByLabel("Paste what it prints");
  await paste.fill(
    [..."TFTTFTFFT"].map((letter, index) => `${index + 1} ${letter === "T"}`).join("\r\n"),
  );
  const finding = widget.locator(".finding");
  await expect(widget).toContainText("Read as piles, each with its answer: 9 answers.");
  await expect(finding).toContainText(
    "The first wrong entry is pile 8: yours says a loss, but it is a win. 8 − 1 = 7",
  );
  await expect(finding.getByRole("button")).toHaveText([
    "Trying only the largest square",
    "Overwriting dp[i], with no break",
  ]);
  await expectAccessible(page);
  await finding.getByRole("button").last().click();
  await expect(widget.getByRole("heading")).toHaveText("Overwriting dp[i], with no break");
  await page.goBack();
  await expect(paste).toHaveValue(/^1 true/);
});

test("a bare list is judged from both first piles, until the learner says which", async ({
  open,
}) => {
  const widget = await open("?view=mistakes&mistake=check");
  await widget.getByLabel("Paste what it prints").fill("0101101011010110");
  await expect(widget.locator(".finding")).toHaveText([
    /pile 0.*All 16 answers are right/s,
    /pile 1.*first wrong entry is pile 1.*j\*j < i/s,
  ]);
  await widget.getByRole("button", { name: "Pile 1" }).click();
  await expect(widget.locator(".finding")).toHaveText([/j\*j < i/]);
});

test("a bad paste is named, and a huge one never lands", async ({ open }) => {
  const widget = await open("?view=mistakes&mistake=check");
  const paste = widget.getByLabel("Paste what it prints");
  await paste.fill("True, Flase");
  await expect(widget.getByRole("alert")).toContainText("“Flase” (line 1, column 7)");
  const landed = await paste.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "0".repeat(5_000_001));
    return field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  expect(landed).toBe(false);
  await expect(widget.getByRole("alert")).toContainText("5 MB");
});

test("other symptoms lead to their usual cause", async ({ open }) => {
  const widget = await open("?view=mistakes&mistake=check");
  for (const [symptom, cause] of [
    ["Time limit", "without a memo"],
    ["Index error", "table of size n"],
    ["Recursion error", "too deep"],
  ]) {
    await widget.getByRole("button", { name: symptom }).click();
    await expect(widget.getByRole("heading", { name: cause })).toBeVisible();
  }
});
