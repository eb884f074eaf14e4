import { expect, expectAccessible, expectNoOverflow, listen, test } from "../fixtures.js";

const take = (widget, amount) =>
  widget.getByRole("button", { name: new RegExp(`^Take ${amount}\\b`), disabled: false }).click();

/** A heap is one path, with a move of the pen for each stone. */
const stonesIn = async (heap) =>
  (await heap.locator("path").first().getAttribute("d")).match(/M/g).length;

test("greed loses at 8, and the review shows why", async ({ open, page }) => {
  const widget = await open("?n=8&view=play");
  const over = await listen(page, "stone-game-over");
  await expect(widget.locator("[part=verdict]")).toHaveCount(0);
  await expect(widget.getByRole("img", { name: "Alice to move" })).toContainText("?");
  await expect.poll(() => stonesIn(widget.getByRole("button", { name: "Take 4" }))).toBe(4);
  await take(widget, 4);
  await expect.poll(() => stonesIn(widget.getByRole("img", { name: "Bob took 4" }))).toBe(4);
  await expect(widget.getByRole("img", { name: "Alice is in the losing seat." })).toBeVisible();
  await expect(widget.getByRole("heading")).toHaveText("Bob wins: Alice has no move.");
  expect(await over()).toEqual([{ winner: 1, takes: [4, 4] }]);
  await expect(widget.locator(".review")).toContainText(
    "Move 1 threw the win away: facing 8, Alice took 4. Taking 1 would have won.",
  );
  await widget.getByRole("button", { name: "Show best play from there" }).click();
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
  await expect(widget.getByRole("img", { name: "Alice is in the winning seat." })).toBeVisible();
  await expectAccessible(page);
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
  await expect(widget.locator(".board svg rect").first()).toBeVisible();
  await expect(widget.locator(".board svg path")).toHaveCount(0);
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

test("several piles show their nim-values, and only a hint names the move", async ({
  open,
  page,
}) => {
  const widget = await open("?view=play&piles=1+4+2");
  await expect(widget).toContainText("1 ⊕ 2 ⊕ 0 = 3.");
  await expect(widget).not.toContainText("2nd pile");
  await widget.getByRole("button", { name: "Hints" }).click();
  await expect(widget).toContainText("Taking 1 from the 2nd pile makes the XOR 0");
  await widget.getByLabel("Who plays").selectOption("both");
  await widget.getByRole("button", { name: "The 2nd pile holds 4, nim 2" }).click();
  await take(widget, 1);
  await expect(widget).toContainText("1 ⊕ 1 ⊕ 0 = 0.");
  await expectAccessible(page);
});

test("an empty pile hands the choice to the first pile, not to the best", async ({
  open,
  page,
}) => {
  const widget = await open("?view=play&piles=0+2+4");
  await expect(widget.getByRole("button", { pressed: true })).toHaveAccessibleName(/2nd pile/);
  await expectAccessible(page);
});

test("misère refuses several piles beside their field", async ({ open }) => {
  const widget = await open("?view=play&piles=3+8&misere");
  await expect(widget.locator("[part=error]")).toContainText("Use one pile");
  await expect(widget.getByText("Loading…")).toBeHidden();
  const field = widget.getByRole("textbox", { name: "Piles" });
  await field.fill("8");
  await field.press("Enter");
  await expect(widget.getByRole("heading")).toHaveText("Your move, Alice.");
});

test("the field says how it read the piles, and they are drawn to one scale", async ({
  open,
  page,
}) => {
  const widget = await open("?view=play&piles=100,999");
  await expect(widget).toContainText("Read as 2 piles: 100, 999.");
  const [small, large] = await widget
    .locator(".heap svg")
    .evaluateAll((heaps) =>
      heaps.map(({ width, height }) => width.baseVal.value * height.baseVal.value),
    );
  expect(large / small).toBeCloseTo(9.99, 1);

  const field = widget.getByRole("textbox", { name: "Piles" });
  await field.fill("1,000 2,000 3,000");
  await expect(widget).toContainText("Read as 3 piles: 1,000 · 2,000 · 3,000.");
  await field.press("Enter");
  await expect(widget.getByRole("button", { name: "pile holds" })).toHaveCount(3);
  await expectNoOverflow(page);
});

for (const query of ["n=40", "n=200", "piles=9+20+30"]) {
  test(`nothing jumps between turns, with ${query}`, async ({ open }) => {
    const widget = await open(`?view=play&${query}`);
    await widget.getByLabel("Who plays").selectOption("both");
    const places = () =>
      widget
        .locator(".seat, .heap, .takes, [part=controls]")
        .evaluateAll((all) => all.map(({ offsetLeft, offsetTop }) => [offsetLeft, offsetTop]));
    const opening = await places();
    for (const index of [-1, 0, 0]) {
      await widget.locator(".takes button").nth(index).click();
      expect(await places()).toEqual(opening);
    }
  });
}

test("a take slides to its seat, unless motion is reduced", async ({ open, page }) => {
  const widget = await open("?n=8&view=play", { motion: true });
  await widget.getByLabel("Who plays").selectOption("both");
  await take(widget, 4);
  await expect(widget.locator(".take")).toHaveCSS("animation-name", "leave");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(widget.locator(".take")).toHaveCSS("animation-name", "none");
});
