// The path of steps, its menu, the review, and the one language of the code.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../tools/paths.js";
import {
  expect,
  expectAccessible,
  expectNoOverflow,
  goTo,
  openSiteMenu,
  test,
} from "../fixtures.js";

const slow = { tag: "@slow" };
const source = (path) => readFileSync(join(root, "web", "games", path), "utf8");
const editor = (page) => page.locator("#solver textarea[part=paste]");
const button = (within, name) => within.getByRole("button", { name, exact: true });
const next = (page) => page.locator("#onward a");

async function expectStep(page, place) {
  await expect(page.locator("#menu-toggle")).toHaveText(new RegExp(`\\b${place}\\D+7`));
  await expect(page.locator("#menu-toggle")).toBeInViewport();
  await expectNoOverflow(page);
}

async function solve(page, code) {
  await editor(page).fill(code);
  await page.locator("#solver [part=run]").click();
  await expect(page.locator(".report[data-outcome=right] h2")).toBeInViewport({ ratio: 1 });
  await expect(next(page)).toBeInViewport({ ratio: 1 });
}

async function chooseCode(page, language) {
  await openSiteMenu(page);
  await page.locator("#code-language").selectOption(language);
  await page.keyboard.press("Escape");
}

for (const folder of ["", "es/", "zh-Hans/"])
  test(
    `one button leads from /${folder} through every step to a right 1406`,
    slow,
    async ({ open, page }) => {
      test.slow();
      await open(folder);
      await expectStep(page, 1);
      await chooseCode(page, "JavaScript");
      await next(page).click();

      await expectStep(page, 2);
      const choices = page.locator("article stone-game[view=build] .choices");
      for (const choice of ["false", "1", "j*j <= i", "!dp[i - j*j]", "true"]) {
        // A second tap in the same place is taken for a slip.
        await page.waitForTimeout(500);
        await button(choices, choice).click();
      }
      await expect(next(page)).toBeInViewport({ ratio: 1 });
      await next(page).click();

      await expectStep(page, 3);
      await expect(editor(page)).toHaveValue(/^var winnerSquareGame/);
      await solve(page, source("stone-game-iv/listings/classic/table.js"));
      await next(page).click();

      await expectStep(page, 4);
      for (const question of await page.locator(".question").all()) {
        await expect(page.locator(".question:visible")).toHaveCount(1);
        await question.locator("summary").first().click();
        await page.locator(".onward:visible").first().click();
      }

      await expectStep(page, 5);
      await solve(page, source("divisor-game/listing.js"));
      await next(page).click();

      await expectStep(page, 6);
      await page.locator("#coins [value=lead]").check();
      await expect(page.locator("#coins [part=narration]")).toContainText(
        /3\s(coins|monedas|枚).*5\s−\s\(−6\)\s=\s11/,
      );
      await next(page).click();
      await expectStep(page, 6);
      await solve(page, source("stone-game-iii/listing.js"));
      await expect(page.locator("#menu li.done")).toHaveCount(6);

      await open(folder);
      await page.locator("#resume a").click();
      await expect(page).toHaveURL(/stone-game.html#scoring$/);
      await expectStep(page, 7);
    },
  );

test("a returning reader is offered the step of their latest work", async ({ open, page }) => {
  await open();
  await expect(page.locator("#resume")).toBeHidden();
  await goTo(page, "Divisor Game");
  await editor(page).fill("def divisorGame(n):\n    return True");
  await open();
  await expect(page.locator("#resume")).toHaveText("Go on with step 5: Divisor Game");
});

test("every kind of page has the menu", slow, async ({ page, site }) => {
  for (const path of [
    "#build",
    "nim-game.html",
    "es/stone-game-iii.html#scores",
    "own-game.html",
    "builder.html",
    "examples.html",
  ]) {
    await page.goto(site.url + path);
    await openSiteMenu(page);
    await expect(page.locator("#menu").getByRole("listitem")).toHaveCount(7);
    await expectAccessible(page);
  }
});

test("a prediction stays locked once its answer has been seen", async ({ page, site }) => {
  await page.goto(`${site.url}#interview-cost`);
  const prediction = page.locator("#interview-cost [type=radio]").nth(1);
  await prediction.check();
  const answer = page.locator("#interview-cost summary");
  await answer.click();
  await expect(prediction).toBeDisabled();
  await answer.click();
  await page.reload();
  await expect(prediction).toBeChecked();
  await expect(prediction).toBeDisabled();
  await expect(page.locator("#menu li.done")).toHaveCount(0);
});

test("one choice of language holds everywhere, unless a link has its own @slow", async ({
  open,
  page,
  site,
}) => {
  const widget = await open();
  await chooseCode(page, "C++");
  await expect(widget).toHaveJSProperty("code", "cpp");
  await goTo(page, "Build it");
  const build = page.locator("article stone-game[view=build]");
  await expect(build).toContainText("std::vector<bool>");
  await open("stone-game.html");
  await expect(page.locator(".listing:visible")).toContainText("std::map");
  await open("stone-game-vii.html");
  await expect(editor(page)).toHaveValue(/vector<int>& stones/);
  await goTo(page, "Show the answer");
  await expect(widget).toHaveJSProperty("code", "cpp");

  await open("divisor-game.html?code=python");
  await expect(editor(page)).toHaveValue(/def divisorGame/);
  await page.goto(`${site.url}#build`);
  await expect(build).toHaveJSProperty("code", "cpp");
  await build.getByRole("combobox").selectOption("Java");
  await open("divisor-game.html");
  await expect(editor(page)).toHaveValue(/public boolean divisorGame/);
  await chooseCode(page, "JavaScript");
  await expect(editor(page)).toHaveValue(/var divisorGame/);
});

test("the last hint is our solution with blanks, and the draft goes into the history", async ({
  open,
  page,
}) => {
  await open("stone-game-iii.html?code=cpp");
  await editor(page).fill("class Solution {\npublic:\n  // mine\n};");
  for (const number of [1, 2, 3, 4]) await button(page, `Hint ${number} of 4`).press("Enter");
  await page.getByRole("button", { name: "Last hint" }).press("Enter");
  await expect(editor(page)).toHaveValue(/int best = ____;[^]*std::max\(best, ____\)/);
  await page.keyboard.type("INT_MIN");
  await expect(editor(page)).toHaveValue(/int best = INT_MIN;/);
  await page.locator(".history summary").click();
  await expect(page.locator(".history li").last()).toContainText("// mine");
});

test("a phone has a row of keys that leaves the focus in the editor", async ({
  open,
  page,
  isMobile,
}) => {
  await open("divisor-game.html");
  await editor(page).fill("def divisorGame(n):\nreturn dp");
  const row = page.locator(".key-row");
  await expect(row).toHaveCount(isMobile ? 1 : 0);
  if (!isMobile) return;
  for (const key of ["[", "]", "⇥", "⇥", "⇤"]) await row.getByText(key).tap();
  await expect(editor(page)).toHaveValue("def divisorGame(n):\n    return dp[]");
  await expect(editor(page)).toBeFocused();
  await page.setViewportSize({ width: 360, height: 400 });
  await expect(row).toBeInViewport({ ratio: 1 });
  await editor(page).blur();
  await expect(row).toHaveCount(0);
});

test("on a phone a wrapped line keeps its indentation, and a tap still finds its character", async ({
  open,
  page,
  isMobile,
}) => {
  test.skip(!isMobile);
  await open("divisor-game.html");
  const long = (last) => `        x = alpha + beta + gamma + delta + epsilon + ${last}`;
  const code = ["def divisorGame(n):", long("111"), long("222"), "    return 333"].join("\n");
  await editor(page).fill(code);
  const rows = await page
    .locator(".pce-line")
    .nth(1)
    .evaluate((line) => {
      const range = new Range();
      range.selectNodeContents(line);
      const boxes = [...range.getClientRects()];
      const top = Math.min(...boxes.map(({ y }) => y));
      return { indent: boxes[0], later: boxes.filter(({ y }) => y > top + 10).map(({ x }) => x) };
    });
  expect(rows.later).not.toEqual([]);
  expect(Math.min(...rows.later)).toBeGreaterThan(rows.indent.x + 8 * 8);

  for (const number of ["222", "333", "111"]) {
    const box = await page.locator(".pce-line .number", { hasText: number }).boundingBox();
    await page.touchscreen.tap(box.x + box.width / 3, box.y + box.height / 2);
    await page.keyboard.type("0");
  }
  const { x, y, width, height } = await page.locator(".pce-line").nth(1).boundingBox();
  await page.touchscreen.tap(x + width - 4, y + height - 10);
  await page.keyboard.type(";");
  await expect(editor(page)).toHaveValue(
    code.replace("111", "1011;").replace("222", "2022").replace("333", "3033"),
  );
});

test("the review is done once each question has a prediction", async ({ page, site }) => {
  await page.goto(`${site.url}#interview`);
  await expect(page.locator("#next-question")).toBeVisible();
  for (const question of await page.locator(".question").all()) {
    const choice = question.getByRole("radio").first();
    await ((await choice.count()) ? choice : question.locator("summary").first()).click();
    if (await page.locator("#next-question").isVisible())
      await page.locator("#next-question").click();
  }
  const keys = await page.evaluate(() => Object.keys(localStorage).join());
  expect(keys).toMatch(/ done interview(,|$)/);
});

test("the build view's question never covers its instructions", async ({ open, page }) => {
  await page.setViewportSize({ width: 360, height: 260 });
  const widget = await open("?view=build");
  const task = await widget.locator(".build .note").first().boundingBox();
  const question = await widget.locator(".asking").boundingBox();
  expect(question.y).toBeGreaterThanOrEqual(task.y + task.height);
});

test(
  "a wrong result's headline stays in sight when its repair arrives",
  slow,
  async ({ open, page }) => {
    const widget = await open("stone-game-iii.html");
    await editor(page).fill(source("stone-game-iii/listing.js").replace("-Infinity", "0"));
    await widget.locator("[part=run]").click();
    await expect(widget.locator(".marked-line")).toContainText("let best = 0");
    await expect(widget.locator(".report h2")).toBeInViewport({ ratio: 1 });
  },
);
