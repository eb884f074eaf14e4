import { expect, listen, test } from "../fixtures.js";

const take = (widget, amount) =>
  widget.getByRole("button", { name: new RegExp(`^Take ${amount}\\b`), disabled: false }).click();

test("greed loses at 8, and the review shows why", async ({ open, page }) => {
  const widget = await open("?n=8&view=play");
  const over = await listen(page, "stone-game-over");
  await expect(widget.locator("[part=verdict]")).toHaveCount(0);
  await take(widget, 4);
  await expect(widget.locator(".taken circle")).toHaveCount(4);
  await expect(widget.locator(".taken")).toHaveText("2 × 2");
  await expect(widget.getByRole("heading")).toHaveText("Bob wins: Alice has no move.");
  expect(await over()).toEqual([{ winner: 1, takes: [4, 4] }]);
  await expect(widget.locator(".review")).toContainText(
    "Move 1 threw the win away: facing 8, Alice took 4. Taking 1 would have won.",
  );
  await widget.getByRole("button", { name: "Play out the refutation" }).click();
  await expect(widget.locator(".review li")).toHaveText(["Bob took 4, leaving 0."]);

  await widget.getByRole("button", { name: "Undo" }).click();
  await expect(widget.getByRole("img", { name: "8 stones" })).toBeVisible();
  await widget.getByRole("button", { name: "Redo" }).click();
  await expect(widget.getByRole("heading")).toContainText("Bob wins");
  await widget.getByRole("button", { name: "Restart" }).click();
  await widget.getByRole("button", { name: "Hints" }).click();
  await expect(widget.locator(".takes button")).toHaveText([
    "Take 1 ✓ wins in 5",
    "Take 4 ✗ loses in 2",
  ]);
});

test("as Bob, against a fallible opponent who slips", async ({ open, page }) => {
  await page.addInitScript(() => (Math.random = () => 0.39));
  const widget = await open("?n=8&view=play");
  await widget.getByLabel("Opponent").selectOption("fallible");
  await widget.getByLabel("Who plays").selectOption("second");
  await expect(widget.locator("[part=narration]")).toHaveText("Alice took 4, leaving 4.");
  await take(widget, 4);
  await expect(widget.getByRole("heading")).toContainText("Bob wins");
});

test("two people play misère on one device", async ({ open }) => {
  const widget = await open("?n=3&view=play&misere&players=Ann,Ben");
  await widget.getByLabel("Who plays").selectOption("both");
  for (const player of ["Ann", "Ben", "Ann"]) {
    await expect(widget.getByRole("heading")).toHaveText(`${player} to move.`);
    await take(widget, 1);
  }
  await expect(widget.getByRole("heading")).toHaveText("Ben has no move, and so wins.");
  await expect(widget.locator(".review")).toContainText("Ann never had a winning move");
});

test("a large pile is compact and takes a typed move; a larger one is refused", async ({
  open,
}) => {
  const widget = await open("?n=100000&view=play");
  await expect(widget.locator(".board circle")).toHaveCount(0);
  const amount = widget.getByLabel("Stones to take");
  await amount.fill("5");
  await amount.press("Enter");
  await expect(widget.getByRole("alert")).toHaveText("5 is not a legal move here.");
  await amount.fill("10000");
  await amount.press("Enter");
  await expect(widget.locator("[part=narration]")).toContainText(
    "Alice took 10,000, leaving 90,000.",
  );
  await widget.locator("[part=input]").fill("100001");
  await expect(widget.locator("[part=error]")).toContainText("limit of 100,000");
});

test("several piles show their nim-values, their XOR and the move to zero", async ({ open }) => {
  const widget = await open("?view=play&piles=1+4+2");
  await expect(widget).toContainText(
    "XOR: 1 ⊕ 2 ⊕ 0 = 3. Taking 1 from the 2nd pile brings it to zero.",
  );
  await widget.getByLabel("Who plays").selectOption("both");
  await widget.getByRole("button", { name: "The 2nd pile holds 4, nim-value 2" }).click();
  await take(widget, 1);
  await expect(widget).toContainText("XOR: 1 ⊕ 1 ⊕ 0 = 0.");

  await expect((await open("?view=play&piles=3+8&misere")).locator("[part=error]")).toContainText(
    "XOR does not decide",
  );
});
