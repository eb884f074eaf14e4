// The verdict, the stage, the arc and the sentence tell one story.
import { expect, goTo, test } from "../fixtures.js";

const part = (widget, name) => widget.locator(`[part=${name}]`);
const seats = (widget) => part(widget, "stage").locator(".seat > b");
const cell = (widget, pile) => widget.locator(`[part=cell][data-cell="${pile}"]`);

test("at rest the stage, the arc and the sentence show the verdict's take", async ({ open }) => {
  const widget = await open();
  for (const [n, take] of [
    [7, 1],
    [12, 4],
    [16, 16],
    [100_000, 98_596],
  ]) {
    const [taken, left] = [take, n - take].map((count) => count.toLocaleString("en-US"));
    await part(widget, "input").fill(String(n));
    await expect(part(widget, "best-move")).toContainText(`Alice starts: take ${taken}`);
    await expect(part(widget, "stage").locator(".heap small")).toHaveText([
      `take ${taken}`,
      `leave ${left}`,
    ]);
    await expect(part(widget, "table").locator("text")).toHaveText([`−${take}`]);
    await expect(part(widget, "narration")).toContainText(`− ${taken} = ${left}`);
    await expect(part(widget, "code").locator("mark")).toHaveText(["return dp[n]"]);
  }
  await part(widget, "input").fill("4000000");
  await expect(part(widget, "best-move")).toContainText("take 4,000,000");
  await expect(part(widget, "narration")).toContainText("Alice takes 4,000,000");
});

test("a chosen step shows the take that the loop found", async ({ open }) => {
  const widget = await open("?n=16&step=16");
  await expect(part(widget, "narration")).toContainText("16 − 1 = 15");
  await expect(part(widget, "code").locator("mark")).toHaveText("dp[i] = True");
});

test("the seats are the players' on the pile that was asked about, in every game", async ({
  open,
  page,
}) => {
  for (const path of ["", "stone-game.html", "stone-game-ii.html", "can-i-win.html"]) {
    const widget = await open(`${path}?players=Ann,Ben`);
    await expect(page.locator(".tagline")).toContainText("Ann and Ben take turns.");
    await expect(part(widget, "verdict")).toContainText("Ann starts");
    await expect(seats(widget)).toHaveText(["Ann", "Ben"]);
    await expect(part(widget, "code").locator("mark")).toContainText("return");
    await widget.evaluate((element) => (element.step = "2"));
    await expect(seats(widget)).toHaveText(["Player to move", "Opponent"]);
  }
});

test("a tapped cell moves the stage, and shows no value that is not filled in", async ({
  open,
}) => {
  const widget = await open("?n=12&step=9:1");
  await cell(widget, 6).click();
  await expect(part(widget, "stage")).toHaveAccessibleName(
    "Pile 6, W: winning. Take 1, leaving 5: losing",
  );
  await expect(part(widget, "narration")).toContainText("So 6 flips to a win.");
  await cell(widget, 10).click();
  await expect(part(widget, "stage")).toHaveAccessibleName("Pile 10: not known yet");
  await expect(widget.locator(".moves .chip")).toHaveText(["−1 → 9 ?", "−4 → 6 W", "−9 → 1 W"]);
  await expect(widget.locator(".moves .bar")).toBeInViewport();
});

test("the lesson follows the widget with no gap, and its first figure starts before the flip", async ({
  open,
  page,
}) => {
  for (const query of ["?view=quiz", ""]) {
    const widget = await (await open(query)).locator(".view").boundingBox();
    const heading = await page.locator("#rules-of-the-game").boundingBox();
    expect(heading.y - widget.y - widget.height).toBeLessThan(40);
  }
  const figure = page.locator("article stone-game").first();
  await figure.scrollIntoViewIfNeeded();
  await expect(cell(figure, 9)).toHaveAccessibleName("Pile 9, L: losing so far");
});

test("the pattern has a range of its own, and keeps the reader's pile", async ({ open, page }) => {
  const widget = await open();
  await part(widget, "input").fill("12");
  await goTo(page, "Pattern");
  await expect(widget).toContainText("2,781 losing piles up to 100,000");
  await widget.getByRole("button", { name: "1,000", exact: true }).click();
  await expect(widget).toContainText("losing piles up to 1,000");
  await expect(part(widget, "input")).toHaveValue("12");
  await page.reload();
  await expect(widget).toContainText(/losing piles up to 1,000\s/);
  await expect(await open("?view=pattern")).toContainText("losing piles up to 100,000");
});

test("the similar problems show their arithmetic and the judge's answer", async ({ open }) => {
  for (const [path, cases] of Object.entries({
    "stone-game.html": [
      [{}, "Alice wins by 1. The answer is true.", "Left: 5 − 4 = 1. Right: 5 − 4 = 1."],
      [{ values: "5" }, "takes the only pile, 5.", "leads by 5"],
    ],
    "stone-game-ii.html": [
      [{}, "There are 26 stones in all.", "26 − 16 = 10"],
      [{ values: "1" }, "There is 1 stone in all.", "all that is left: 1"],
    ],
    "can-i-win.html": [[{ step: "0" }, "Bob wins. The answer is false.", "Used so far: 10."]],
    "guess-number.html": [[{}, "Guess 7 first.", "7 + max(8, 9) = 16"]],
    "nim-game.html": [[{}, "Bob wins. The answer is false.", "4 − 1 = 3"]],
  })) {
    const widget = await open(path);
    for (const [settings, verdict, narration] of cases) {
      await widget.evaluate((element, given) => void Object.assign(element, given), settings);
      await expect(part(widget, "verdict")).toContainText(verdict);
      await expect(part(widget, "narration")).toContainText(narration);
    }
  }
});

test("a quiz with other moves gives its whole rule", async ({ open }) => {
  await expect(await open("?view=quiz&moves=1,3-4")).toContainText(
    "Each move takes 1, 3, or 4 stones. Whoever cannot move loses.",
  );
});
