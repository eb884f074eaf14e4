import { checkInPage } from "../../support/pastes.js";
import { expect, expectAccessible, expectNoOverflow, goTo, listen, test } from "../fixtures.js";

const part = (widget, name) => widget.locator(`[part=${name}]`);
const press = (widget, name) =>
  widget.getByRole("button", { name, exact: true, disabled: false }).click();

test(
  "each problem is two taps away, fits, and passes axe",
  { tag: "@slow" },
  async ({ open, page, isMobile }) => {
    test.slow();
    if (isMobile) await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: isMobile ? "dark" : "light" });
    for (const [name, verdict, code] of [
      [/^Nim Game$/, "Bob wins.", "canWinNim"],
      [/^Stone Game$/, "Alice wins by 1.", "stoneGame"],
      [/^Stone Game II$/, "Alice gets 10.", "stoneGameII"],
      [/^Can I Win$/, "Bob wins.", "canIWin"],
      [/^Guess Number II$/, "It costs 16 at worst. Guess 7 first.", "getMoneyAmount"],
    ]) {
      const widget = await open();
      await goTo(page, "More problems");
      const inTable = new RegExp(name.source.replace("^", String.raw`^\d+ `));
      await page.getByRole("table").getByRole("link", { name: inTable }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      await expect(part(widget, "verdict")).toContainText(verdict);
      await expect(part(widget, "code")).toContainText(code);
      await expectNoOverflow(page);
      await expectAccessible(page);
    }
  },
);

test("a pasted row is solved, a bad one is named, and a link reopens the step", async ({
  open,
  page,
}) => {
  const solved = await listen(page, "stone-game-solved");
  const widget = await open("stone-game.html");
  await part(widget, "input").fill("piles = [1, 5, 2]");
  await expect(part(widget, "verdict")).toContainText("Bob wins by 2.");
  expect((await solved()).at(-1)).toEqual({
    answer: false,
    value: -2,
    bestMoves: ["left", "right"],
  });
  await part(widget, "input").fill("1 5 2e7");
  await expect(part(widget, "error")).toContainText(
    "Item 3 of “Values” is above the limit of 10,000,000",
  );
  await expect(part(widget, "verdict")).toContainText("Still showing Values = 1 5 2.");

  await press(widget, "Step back");
  await expect(page).toHaveURL(/step=5:2$/);
  await page.reload();
  await expect(part(widget, "narration")).toContainText("Take 2 from the right.");
  await expect(part(widget, "narration")).toContainText("2 − 4 = −2");
});

test("a match is played against the solver, which hides 375's number as an adversary @slow", async ({
  open,
  page,
}) => {
  const over = await listen(page, "stone-game-over");
  let widget = await open("stone-game.html?view=play&values=3+7+2+3");
  await press(widget, "Take left: 3");
  await expect(part(widget, "narration")).toContainText("Bob took 7 from the left.");
  await press(widget, "Take right: 3");
  await expect(widget.getByRole("heading")).toHaveText("Bob wins.");
  expect(await over()).toEqual([{ winner: 1, takes: [1, 1, 2, 1] }]);
  await press(widget, "Undo");
  await expect(widget).toContainText("Alice has 3, and Bob has 7.");
  await expectAccessible(page);

  widget = await open("guess-number.html?view=play");
  for (const guess of [5, 8, 9, 10]) await press(widget, `Guess ${guess}`);
  await expect(widget.getByRole("heading")).toHaveText(
    "Found, but the best guesses never cost more than 16.",
  );
  await expect(widget).toContainText("You have paid 22.");
});

test("the check view gives a small failing input, and its table", async ({
  open,
  page,
  isMobile,
}) => {
  test.skip(isMobile, "the check view has its own tests of size");
  const checked = await listen(page, "stone-game-checked");
  const check = async (text, run) => {
    await page.evaluate(`(${checkInPage})(${JSON.stringify(text)}, ${run})`);
    return (await checked()).at(-1);
  };
  const widget = await open("guess-number.html?view=check");
  const search = `function getMoneyAmount(n) {
    let [low, paid] = [1, 0];
    for (let guess; low < n; low = guess + 1) paid += guess = (low + n) >> 1;
    return paid;
  }`;
  expect(await check(search, true)).toMatchObject({ outcome: "wrong", n: 4, input: { n: 4 } });
  await press(widget, "Watch the table for this input");
  await expect(part(widget, "verdict")).toContainText("It costs 4 at worst.");

  await open("can-i-win.html?view=check");
  const report =
    "Wrong Answer\nInput\nmaxChoosableInteger =\n10\ndesiredTotal =\n0\nOutput\nfalse\nExpected\ntrue";
  expect(await check(report, false)).toMatchObject({
    outcome: "wrong",
    n: null,
    input: { max: 10, total: 0 },
  });

  const swapped =
    "Input: desiredTotal = 11, maxChoosableInteger = 10\nOutput: true\nExpected: false";
  expect(await check(swapped, false)).toMatchObject({ input: { max: 10, total: 11 } });
  expect(await check(swapped.replace("true", "false"), false)).toMatchObject({ outcome: "right" });

  await open("stone-game.html?view=check");
  expect(await check("@check 3 true", false)).toMatchObject({ outcome: "unreadable" });
  expect(await check("var predictTheWinner = (nums) => true;", true)).toMatchObject({
    outcome: "wrong",
    input: { values: Array(3).fill(expect.any(Number)) },
  });
  expect(await check("var stoneGame = (piles) => true;", true)).toMatchObject({
    outcome: "right",
    n: null,
    input: null,
  });
  expect(
    await check("var stoneGame = (piles) => piles[2].toString() && true;", true),
  ).toMatchObject({
    outcome: "error",
    input: { values: [expect.any(Number), expect.any(Number)] },
  });
});

test("in 1406 the arrow keys follow the cells, and a tie looks like no win", async ({
  open,
  page,
}) => {
  const widget = await open(`?game=stone-game-iii&values=${"1,".repeat(59)}1`);
  const cell = (stone) => widget.locator(`[data-cell="${60 - stone}"]`);
  const fill = (stone) => cell(stone).evaluate((one) => getComputedStyle(one).backgroundColor);
  await expect(cell(0)).toHaveText("i = 0 0");
  expect(await fill(0)).not.toBe(await fill(1));
  await cell(0).press("ArrowRight");
  await expect(cell(1)).toBeFocused();
  for (let row = 0; row < 12; row++) await page.keyboard.press("ArrowDown");
  await expect(cell(60)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(cell(59)).toBeFocused();
});
