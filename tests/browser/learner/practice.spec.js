// The practice pages, the path, and the work that the site keeps.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../tools/paths.js";
import { practiceSolutions } from "../../support/practice-solutions.js";
import { expect, expectAccessible, expectNoOverflow, goTo, test } from "../fixtures.js";

const slow = { tag: "@slow" };
const listing = (game, ending) =>
  readFileSync(join(root, "web", "games", game, `listing.${ending}`), "utf8");
const editor = (page) => page.locator("#solver textarea[part=paste]");
const button = (page, name) => page.getByRole("button", { name }).first();
const menu = (page) => page.locator("#solver .run-bar select");

async function run(page, code) {
  await editor(page).fill(code);
  await page.locator("#solver [part=run]").click();
}

async function newTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

test("a practice page tells nothing until asked, keeps the work, and leads on @slow", async ({
  open,
  page,
}) => {
  const widget = await open("stone-game-iii.html");
  await expect(editor(page)).toHaveValue(/def stoneGameIII\(self, stoneValue/);
  await expect(page.getByText(/\blead\b|dp\[|wins by/).filter({ visible: true })).toHaveCount(0);
  await button(page, "Hint 1 of 4").click();
  await expect(widget.locator(".hints li")).toHaveText([/^The state/]);

  const right = listing("stone-game-iii", "js");
  await run(page, right.replace("-Infinity", "0"));
  await expect(widget.locator(".report h2")).toHaveText(/wrong for values = \[-\d\]/);
  await expect(widget.locator(".hints li")).toBeHidden();
  await expect(widget.locator("[part=replay] mark.fault")).toContainText("let best = 0");
  await expect(widget.getByRole("img", { name: "differs" })).toHaveAccessibleName(/dp\[0\]: 0/);
  await expect(widget.locator(".report")).toContainText("Bob wins by");
  await expect(widget.locator(".report")).not.toContainText("table for this");
  await expect(page.locator("#solved")).toBeHidden();
  await run(page, right);
  await expect(page.locator("#onward.pinned")).toHaveText("Next: Stone Game VII");
  await expect(widget.locator(".hints li")).toBeHidden();
  await expectAccessible(page);
  await expectNoOverflow(page);
  await run(page, right.replace("-Infinity", "0"));
  await expect(page.locator("#solved")).toBeHidden();
  await editor(page).fill(right);

  const tab = await newTab(page, page.url().replace("stone-game-iii", "es/$&"));
  await expect(editor(tab)).toHaveValue(right);
  await expect(tab.locator(".hints li")).toHaveText([/^El estado/]);
  await expect(tab.locator("#solved")).toBeVisible();

  await goTo(page, "Show the answer");
  await expect(widget.locator("[part=verdict]")).toContainText("Alice wins by");
  await expect(page.locator("#answer")).toBeVisible();
  await page.goBack();
  await expect(editor(page)).toHaveValue(right);
  await expect(page.locator("#answer")).toBeHidden();
});

test(
  "half-typed text is refused only on a press, and a paste at once",
  slow,
  async ({ open, page }) => {
    await page.clock.install();
    const widget = await open("divisor-game.html");
    const [report, runButton] = [widget.locator(".report"), widget.locator("[part=run]")];
    for (const typed of ["def div", "# my plan is a table"]) {
      await editor(page).clear();
      await editor(page).pressSequentially(typed);
      await page.clock.runFor(1_000);
      await expect(report).toHaveCount(0);
      await expect(runButton).toHaveText("Run");
    }
    await runButton.click();
    await expect(report).toContainText("could not be read");
    await editor(page).fill("Wrong Answer\nInput\nn = 3\nOutput\ntrue\nExpected\nfalse");
    await expect(report).toContainText("wrong for n = 3");
    await editor(page).fill("nothing that we know");
    await expect(report).toContainText("could not be read");
  },
);

test(
  "long lines wrap, and the result stands under the code or beside it",
  slow,
  async ({ open, page }) => {
    const widget = await open("stone-game-iii.html");
    for (const number of [1, 2, 3, 4]) await button(page, `Hint ${number} of 4`).press("Enter");
    await run(page, listing("stone-game-iii", "js").replace("-Infinity", "0"));
    await expect(widget.locator(".marked-line")).toContainText("let best = 0");
    const box = widget.locator(".prism-code-editor");
    expect(await box.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
    const [pressed, verdict] = await Promise.all(
      ["[part=run]", ".report h2"].map((part) => widget.locator(part).boundingBox()),
    );
    expect(verdict.y - pressed.y).toBeLessThan(220);
    if (await widget.locator(".two-columns").count())
      await expect(box).toBeInViewport({ ratio: 1 });
    else expect(verdict.x).toBe(pressed.x);

    // The running line is whole, and the controls stay where they are as it changes.
    const heights = new Set();
    for (let step = 0; step < 6; step++) {
      await widget.locator(".replay").getByRole("button", { name: "Step back" }).click();
      const line = widget.locator(".replay mark");
      expect(await line.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
      heights.add((await widget.locator(".replay pre").boundingBox()).height);
    }
    expect(heights.size).toBe(1);
  },
);

test("a deep recursion is unfinished", slow, async ({ open, page }) => {
  const widget = await open("stone-game-iii.html");
  await widget.evaluate((element) =>
    element.addEventListener("stone-game-checked", ({ detail }) => (window.checked = detail)),
  );
  await run(page, practiceSolutions.find(({ name }) => name === "a JavaScript memo").code);
  await expect.poll(() => page.evaluate(() => window.checked?.outcome)).toBe("unfinished");
  await run(page, listing("stone-game-iii", "js"));
  await expect(widget.locator(".report h2")).toHaveText("All 227 answers are right.");
  await expect.poll(() => page.evaluate(() => window.checked.outcome)).toBe("right");
});

test(
  "a phone keeps a match's stones, and its buttons, on one row each",
  slow,
  async ({ open, page }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    const widget = await open("es/stone-game-iii.html?view=play");
    await expect(widget.locator(".tile")).toHaveCount(7);
    for (const items of [".tile", ".match-controls button"]) {
      const tops = await widget
        .locator(items)
        .evaluateAll((all) => all.map((one) => one.offsetTop));
      expect(new Set(tops).size).toBe(1);
    }
  },
);

test(
  "a site without Python starts in JavaScript, unless the reader chose",
  slow,
  async ({ open, page }) => {
    await page.route("**/python/**", (route) => route.fulfill({ status: 404 }));
    await open("divisor-game.html");
    await expect(editor(page)).toHaveValue(/var divisorGame/);
    await menu(page).selectOption("Python");
    await page.reload();
    await expect(page.locator("#solver .run-bar")).toContainText("does not have Python");
    await expect(editor(page)).toHaveValue(/def divisorGame/);
  },
);

test("a match goes on in a new tab, unless the link names another pile @slow", async ({
  open,
  page,
  site,
}) => {
  const widget = await open("?view=play&n=5");
  await button(page, "Take 1").click();
  await expect(widget.locator("h2").first()).toContainText("Bob wins");
  await open("?view=play&n=6");
  await expect(widget.locator("h2")).toContainText("Your move");
  const tab = await newTab(page, site.url);
  await goTo(tab, "Play a game");
  await expect(tab.locator("#solver h2").first()).toContainText("Bob wins");
  await expect(tab).toHaveURL(/n=5/);
});

test("a paste of the earlier site becomes a draft that a new tab finds", async ({ open, page }) => {
  const paste = "def stoneGameII(piles):\n    return 0";
  await open("?view=check");
  await page.evaluate(
    (text) => sessionStorage.setItem("stone-game-paste /stones/stone-game-ii.html", text),
    paste,
  );
  await page.reload();
  await expect(editor(page)).toHaveValue("");
  const tab = await newTab(page, page.url().replace("?", "zh-Hans/stone-game-ii.html?"));
  await expect(editor(tab)).toHaveValue(paste);
  await expect(menu(tab)).toHaveValue("python");
});

test(
  "the lesson's quiz goes on after a reload, also once it is another quiz",
  slow,
  async ({ open, page, site }) => {
    await page.goto(`${site.url}#quiz`);
    const quiz = page.locator("article stone-game[view=quiz]").first();
    await quiz.scrollIntoViewIfNeeded();
    await quiz.evaluate((element) => {
      element.seed = 4;
      element.dispatchEvent(new CustomEvent("stone-game-change", { detail: { seed: 4 } }));
    });
    await page.reload();
    await expect(quiz).toHaveAttribute("seed", "4");

    const widget = await open("?view=quiz&questions=5+7");
    await button(widget, "Bob").click();
    await page.reload();
    await expect(widget.locator("[part=narration]")).toContainText("Right");
  },
);

for (const [name, breakStorage] of Object.entries({
  blocked: () => {
    for (const kind of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, kind, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
}))
  test(`with storage ${name}, a problem can still be solved`, slow, async ({ open, page }) => {
    await page.addInitScript(breakStorage);
    await open("divisor-game.html");
    await run(page, listing("divisor-game", "js"));
    await expect(page.locator("#solved")).toBeVisible();
    await expect(page.locator("#unsaved")).toBeVisible();
  });

test("Python solves all three, and the lesson's path ticks them", slow, async ({ open, page }) => {
  test.slow();
  await open("divisor-game.html");
  for (const game of ["divisor-game", "stone-game-iii", "stone-game-vii"]) {
    await expect(page).toHaveURL(new RegExp(`${game}.html`));
    await run(page, listing(game, "py"));
    await expect(page.locator(".report h2")).toHaveText(/^All \d+ answers are right/, {
      timeout: 60_000,
    });
    await expect(page.locator("#solver .run-bar")).not.toContainText("fetches Python");
    await button(page, "Watch it run").click();
    await expect(page.locator("[part=replay]")).toContainText("Your table “dp”");
    await page.getByRole("link", { name: /^Next: (Stone|more)/ }).click();
    if (game !== "stone-game-vii") await page.getByRole("link", { name: /^Next: solve/ }).click();
  }
  await expect(page.locator("#path .done a")).toHaveText([/Divisor/, /III/, /VII/]);
});

test("50,000 values are solved, and stay out of the address", slow, async ({ open, page }) => {
  const widget = await open("stone-game-iii.html?view=table");
  await widget.locator("[part=input]").fill("-7 ".repeat(50_000));
  await expect(widget.locator("[part=verdict]")).toContainText("It is a tie");
  await expect(page).toHaveURL(/html\?view=table$/);
});

test(
  "code that outgrows the stack on the longest row earns no tick",
  slow,
  async ({ open, page }) => {
    const widget = await open("stone-game-iii.html");
    await run(
      page,
      `function stoneGameIII(v) {
    const memo = [];
    const lead = (i) => {
      if (i >= v.length) return 0;
      if (memo[i] !== undefined) return memo[i];
      let best = -Infinity, sum = 0;
      for (let k = i; k < Math.min(i + 3, v.length); k++) best = Math.max(best, (sum += v[k]) - lead(k + 1));
      return (memo[i] = best);
    };
    return lead(0) > 0 ? "Alice" : lead(0) < 0 ? "Bob" : "Tie";
  }`,
    );
    await expect(widget.locator(".report")).toContainText("stack");
    await expect(page.locator("#solved")).toBeHidden();
  },
);
