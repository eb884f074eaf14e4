import { expect, expectAccessible, expectNoOverflow, listen, test } from "../fixtures.js";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const row = (widget, pile) => widget.getByRole("group", { name: `Pile ${pile}`, exact: true });

async function press(within, ...names) {
  for (const name of names) await button(within, name).click();
}

test("an author's questions give nothing away, and keep score @slow", async ({ open, page }) => {
  const unanswered = async (pile) =>
    (await open(`?view=quiz&questions=${pile}`)).evaluate((element) =>
      element.shadowRoot.innerHTML.replace(/<!--.*?-->|<svg.*?<\/svg>/gs, ""),
    );
  expect((await unanswered(17)).replace("17", "18")).toBe(await unanswered(18));

  const widget = await open("?view=quiz&questions=5+9");
  const narration = widget.locator("[part=narration]");
  const answers = await listen(page, "stone-game-answer");
  await press(widget, "Bob");
  await expect(narration).toContainText("Right. Bob wins. Each of the 2 moves from 5");
  await expect(button(widget, "Next question")).toBeFocused();
  await expectAccessible(page);
  await press(widget, "Next question", "Bob");
  await expect(narration).toContainText("Not quite. Alice wins.");
  await expect(widget).toContainText("You got 1 of 2.");
  expect(await answers()).toEqual([
    { n: 5, correct: true, score: 1 },
    { n: 9, correct: false, score: 1 },
  ]);
});

test("a pile that is still to be asked stays secret @slow", async ({ open, page }) => {
  const widget = await open("?view=quiz&questions=9+5");
  await press(widget, "Alice");
  await expect(widget.locator("[part=narration]")).not.toContainText("5");
  await press(widget, "Pile 6, W: winning");
  await expect(widget.getByRole("img", { name: "leaving 5: not known yet" })).toBeVisible();
  await press(widget, "Pile 5: not known yet");
  await expect(widget.getByRole("img", { name: /^Take/ })).toHaveText([/4 \?/, /1 \?/]);
  await expectAccessible(page);
});

test("the default quiz asks for every winning take, and marks what was chosen", async ({
  open,
  page,
}) => {
  const widget = await open("?view=quiz");
  const answers = await listen(page, "stone-game-answer");
  await press(widget, "Bob", "Next question");

  await expect(button(widget, "Check")).toBeDisabled();
  await press(widget, "Take 1", "Check");
  await expect(button(widget, "Take 1 (chosen and right)")).toBeVisible();
  await expect(button(widget, "Take 4 (right but not chosen)")).toBeVisible();
  await press(widget, "Next question", "Alice", "Next question");

  await expect(widget.getByRole("img", { name: "not known yet" })).toHaveCount(3);
  for (const pile of [17, 18, 19]) await press(row(widget, pile), "Win");
  await press(widget, "Check");
  await expect(widget.getByRole("button", { pressed: true })).toHaveCount(3);
  await expect(button(row(widget, 17), "Win (chosen but wrong)")).toBeVisible();
  await expect(widget.locator(".cell.marked")).toHaveText(["17 L"]);
  await expectAccessible(page);
  await expectNoOverflow(page);

  await press(widget, "Next question", "Take 1", "Take 4", "Take 9", "Take 16", "Check");
  await expect(widget).toContainText("You got 3 of 5.");
  expect((await answers()).map(({ n }) => n)).toEqual([5, 6, 16, 19, 21]);
});

test("choices survive a change of view", async ({ open }) => {
  const widget = await open("?view=quiz");
  await press(widget, "Bob", "Next question", "Take 4");
  await widget.evaluate((element) => (element.view = "table"));
  await expect(widget.locator("[part=verdict]")).toBeVisible();
  await widget.evaluate((element) => (element.view = "quiz"));
  await expect(widget.getByRole("button", { pressed: true })).toHaveText(["Take 4"]);
});
