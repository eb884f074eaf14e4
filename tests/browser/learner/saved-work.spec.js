// Ordinary actions that must not lose or change a learner's work.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, siteDir } from "../../../tools/paths.js";
import { expect, expectAccessible, expectNoOverflow, test } from "../fixtures.js";

const slow = { tag: "@slow" };
const editor = (page) => page.locator("#solver [part=paste], #rule-source");
const button = (within, name) =>
  within.getByRole("button", { name }).filter({ visible: true }).first();
const menu = (page) => page.locator("#solver .run-bar select");
const codeOf = (answer) => `def divisorGame(n):\n    return ${answer}`;
const starter = /class Solution/;
const stored = (page) =>
  page.evaluate(() => JSON.stringify({ ...localStorage, ...sessionStorage }));

async function newTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function restore(page, text) {
  await page.locator(".history summary").click();
  await button(page.locator(".history li", { hasText: text }), "Restore").click();
}

async function clearWork(page) {
  page.once("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("load"), button(page, "Clear my work").click()]);
}

test("two tabs follow each other, and the history has what either replaced", async ({
  open,
  page,
}) => {
  await open("divisor-game.html");
  const tab = await newTab(page, page.url().replace("divisor", "es/$&"));
  await expect(editor(tab)).toHaveValue(starter);
  await editor(page).fill(codeOf("True"));
  await expect(editor(tab)).toHaveValue(codeOf("True"));
  await expect(page.locator(".history")).toHaveCount(0);
  await editor(tab).fill(codeOf("False"));
  await expect(editor(page)).toHaveValue(codeOf("False"));

  await page.locator(".history summary").click();
  await expect(page.locator(".history li")).toHaveText([
    /\d:\d\d[^]*Python · 2 lines[^]*return True/,
  ]);
  await expectAccessible(page);
  await expectNoOverflow(page);
  await button(page, "Restore").click();
  await expect(editor(tab)).toHaveValue(codeOf("True"));
  await restore(page, "False");
  await expect(editor(page)).toHaveValue(codeOf("False"));
});

test("versions that start alike show where they differ", slow, async ({ open, page }) => {
  await open("divisor-game.html");
  const body = "def divisorGame(n):\n  a = 1\n  b = 2\n  c = 3\n  d = 4\n  return ";
  for (const code of [`${body}'the first try'`, `${body}n % 2 == 0`, codeOf("True")])
    await editor(page).fill(code);
  await page.locator(".history summary").click();
  await expect(page.locator(".history pre")).toHaveText([/a = 1/, /⋮\s+return 'the first try'/]);
  await button(page.locator(".history li").last(), "The whole text").click();
  await expect(page.locator(".history pre").last()).toHaveText(`${body}'the first try'`);
});

for (const path of ["divisor-game.html", "own-game.html"])
  test(
    `a text too long to show cannot be edited on ${path}`,
    slow,
    async ({ page, context, site }) => {
      await context.grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.goto(site.url + path);
      const [code, row] = ["const mine = (n) => n > 1;", `[${"1,".repeat(20_000)}]\n`];
      const pasteRowAbove = async () => {
        await page.evaluate((text) => navigator.clipboard.writeText(text), row);
        await editor(page).press("ControlOrMeta+Home");
        await editor(page).press("ControlOrMeta+v");
        await expect(editor(page)).not.toBeEditable();
      };
      await editor(page).fill(code);
      await pasteRowAbove();
      for (const key of [
        "End",
        "Backspace",
        "Space",
        "Enter",
        "ControlOrMeta+a",
        "ControlOrMeta+c",
      ])
        await editor(page).press(key);
      expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(row + code);
      await editor(page).press("ControlOrMeta+z");
      await expect(editor(page)).toHaveValue(code);

      await pasteRowAbove();
      await page.reload();
      await button(page, "Clear the box").click();
      await expect(editor(page)).toBeEditable();
      await restore(page, /1 line/);
      await expect(editor(page)).toHaveValue(code);
    },
  );

test(
  "a second paste that is carried to another problem keeps the first",
  slow,
  async ({ open, page }) => {
    const code = readFileSync(join(root, "web/games/stone-game-iii/listing.js"), "utf8");
    await open("stone-game-iii.html");
    await editor(page).fill("function stoneGameIII(values) { return 'mine'; }");
    for (const name of ["first", "second"]) {
      await open("?view=check");
      await editor(page).fill(`// ${name}\n${code}`);
      await page.locator("#solver [part=run]").click();
      await page.getByRole("link", { name: /that problem’s page/ }).click();
      await expect(page).toHaveURL(/stone-game-iii/);
      await expect(editor(page)).toHaveValue(`// ${name}\n${code}`);
      await expect(menu(page)).toHaveValue("javascript");
      await editor(page).press("ControlOrMeta+Home");
      await editor(page).pressSequentially("/");
    }
    await restore(page, "/// first");
    await expect(editor(page)).toHaveValue(`/// first\n${code}`);
    await restore(page, "'mine'");
    await expect(editor(page)).toHaveValue(/'mine'/);
  },
);

test("a match keeps its own side, opponent and hints", slow, async ({ open, page }) => {
  const choices = (widget) => widget.locator(".sides select");
  const widget = await open("?view=play&n=13");
  await choices(widget).first().selectOption("both");
  await button(widget, "Take 1").click();
  await button(widget, /hints/i).click();
  const figure = page.locator("article stone-game[view=play]").first();
  await figure.scrollIntoViewIfNeeded();
  await expect(button(figure, /hints/i)).toHaveAttribute("aria-pressed", "false");
  await choices(figure).first().selectOption("second");
  await open("?view=play&n=20");
  await expect(choices(widget).first()).toHaveValue("first");
  await choices(widget).first().selectOption("second");
  await choices(widget).last().selectOption("fallible");

  await open("?view=play&n=13");
  await expect(choices(widget)).toHaveCount(1);
  await expect(button(widget, /hints/i)).toHaveAttribute("aria-pressed", "true");
  await expect(widget.locator("h2")).toContainText("Bob");
  const tab = await newTab(page);
  await button(tab.locator("#solver"), "Undo").click();
  await expect(widget.locator("h2")).toContainText("Alice");
  await open("?view=play&n=20");
  await expect(choices(widget).last()).toHaveValue("fallible");
});

test(
  "the lesson's quiz and build figure keep their work apart from the first widget's",
  slow,
  async ({ open, page }) => {
    const widget = await open("?view=build");
    const figure = page.locator("article stone-game[view=build]");
    const choose = (within, name) =>
      within.locator(".choices").getByRole("button", { name, exact: true }).click();
    await choose(widget, "False");
    await page.goto(page.url().replace("?view=", "#"));
    await choose(figure, "True");
    await page.reload();
    await expect(figure.locator(".gap").first()).toContainText("True");
    await open("?view=build");
    await expect(widget.locator(".gap").first()).toContainText("False");

    const keyOf = (seed) => `quiz {"moves":"squares","misere":false,"questions":${seed}}`;
    const quiz = page.locator("article stone-game[view=quiz]");
    const put = (on, state) => on.evaluate((element, given) => element.restoreState(given), state);
    await open("?view=quiz&seed=2");
    await put(quiz, { [keyOf(3)]: { index: 2, score: 1 } });
    await open("?view=quiz&seed=3");
    await expect(widget).toContainText(/Question 1 of/);
    await page.evaluate(() => (location.hash = "quiz"));
    await expect(quiz).toContainText(/Question 3 of/);
  },
);

test("“New questions” passes over a quiz that is begun", slow, async ({ open }) => {
  const widget = await open("?view=quiz&seed=2");
  const total = Number(
    /of (\d+)/.exec(await widget.locator(".quiz .note").first().textContent())[1],
  );
  const keyOf = (seed) => `quiz {"moves":"squares","misere":false,"questions":${seed}}`;
  const claims = Object.fromEntries(Array.from({ length: 200 }, (_, of) => [of, true]));
  await widget.evaluate((element, state) => element.restoreState(state), {
    [keyOf(2)]: { index: total - 1, score: 0, claims, answered: true },
    [keyOf(3)]: { index: 1, score: 1 },
  });
  await button(widget, "New questions").click();
  await expect(widget).toHaveJSProperty("seed", 4);
});

test("tabs share the count of hints, and each keeps its language", slow, async ({ open, page }) => {
  await open("divisor-game.html");
  const tab = await newTab(page);
  await menu(tab).selectOption("Java");
  for (const number of [1, 2]) await button(tab, `Hint ${number} of 4`).press("Enter");
  await button(page, "Hint 3 of 4").press("Enter");
  await expect(button(tab, "Hint 4 of 4")).toBeVisible();
  await page.reload();
  await expect(menu(page)).toHaveValue("python");
  await editor(page).fill(codeOf("True"));
  await tab.reload();
  await expect(menu(tab)).toHaveValue("java");
});

test(
  "an own game keeps its check when it is renamed, and its rule through Start again",
  slow,
  async ({ page, site }) => {
    const rule = (name) =>
      `const name = "${name}";\nconst start = [3];\nconst moves = ([n]) => (n ? [{ to: [n - 1] }] : []);`;
    const check = page.locator("stone-game [part=paste]");
    await page.goto(`${site.url}own-game.html`);
    for (const name of ["Ones", "Take one"]) {
      await editor(page).fill(rule(name));
      await page.locator("#run").click();
      await page.locator('.tabs [href="#check"]').click();
      if (name === "Ones") await check.fill("const wins = (n) => n % 2 === 1;");
      await expect(check).toHaveValue(/n % 2/);
      await page.reload();
    }
    await button(page, "Start again").click();
    await expect(editor(page)).toHaveValue(/take \$\{k\} from both/);
    await editor(page).press("ControlOrMeta+z");
    await expect(editor(page)).toHaveValue(rule("Take one"));
    await restore(page, "Ones");
    await expect(editor(page)).toHaveValue(rule("Ones"));
  },
);

test(
  "cleared work does not come back from a second tab, or by Back",
  slow,
  async ({ open, page }) => {
    await open("divisor-game.html");
    await editor(page).fill(codeOf("'secret'"));
    const tab = await newTab(page);
    await editor(tab).fill(codeOf("'secret 2'"));
    await open("stone-game-iii.html");
    await clearWork(page);
    await page.goBack();
    for (const one of [tab, page]) {
      await expect(editor(one)).toHaveValue(starter);
      await editor(one).press("x");
      expect(await stored(one)).not.toContain("secret");
    }
  },
);

test(
  "with full storage the warning stays for as long as the draft is unsaved",
  slow,
  async ({ open, page, site }) => {
    await open("divisor-game.html");
    await page.evaluate(() => {
      localStorage.setItem("small", "");
      for (let size = 1 << 22, count = 0; size > 0;)
        try {
          localStorage.setItem(`filler ${count++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
    });
    await editor(page).fill(codeOf("True"));
    const otherApp = await newTab(page, `${site.url}embed.html`);
    await otherApp.evaluate(() => localStorage.removeItem("small"));
    await page.reload();
    await expect(editor(page)).toHaveValue(codeOf("True"));
    await expect(page.locator("#unsaved")).toBeVisible();
    await otherApp.evaluate(() => localStorage.removeItem("filler 0"));
    await page.reload();
    await expect(editor(await newTab(page))).toHaveValue(codeOf("True"));
    await expect(page.locator("#unsaved")).toBeHidden();
  },
);

test(
  "two copies of the site on one origin keep their work apart",
  slow,
  async ({ open, page, context, site }) => {
    const copy = new URL("/copy/", site.url).href;
    await context.route(`${copy}**`, (route) =>
      route.fulfill({
        path: join(siteDir, new URL(route.request().url()).pathname.slice("/copy/".length)),
      }),
    );
    await open("divisor-game.html");
    await editor(page).fill(codeOf("True"));
    const tab = await newTab(page, `${copy}divisor-game.html`);
    await expect(editor(tab)).toHaveValue(starter);
    await clearWork(tab);
    await page.reload();
    await expect(editor(page)).toHaveValue(codeOf("True"));
  },
);

test(
  "work goes to another browser in a file, and a foreign file changes nothing",
  slow,
  async ({ open, page }) => {
    const choose = async (file) => {
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        button(page, "Open a file").click(),
      ]);
      await chooser.setFiles(file);
    };
    await open("divisor-game.html");
    await editor(page).fill(codeOf("True"));
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Download my work").click(),
    ]);
    await clearWork(page);
    await choose(await download.path());
    await expect(editor(page)).toHaveValue(codeOf("True"));
    await expect(page.locator("#opened-work")).toContainText("added");
    await page.locator("main").evaluate((main) => {
      document.body.style.overflowAnchor = "none";
      main.style.paddingTop = "2000px";
    });
    await expect(page.locator("#opened-work")).toBeInViewport();

    const before = await stored(page);
    const fileOf = (entries) => ({
      name: "a.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify({ format: "stone-game-work", version: 1, entries })),
    });
    const wrongTypes = { "done build": { time: 1, value: 5 }, "hints a": { time: 1, value: "x" } };
    for (const file of [await download.path(), fileOf({}), fileOf(wrongTypes)]) {
      await choose(file);
      await expect(page.locator("#opened-work")).toContainText("no work that is new");
    }
    await choose({ name: "a.json", mimeType: "application/json", buffer: Buffer.from("[1]") });
    await expect(page.locator("#opened-work")).toContainText("does not come from");
    expect(await stored(page)).toBe(before);
  },
);

for (const [browser, userAgent, asks] of [
  ["Safari", "Mozilla/5.0 AppleWebKit/605.1.15 (KHTML, like Gecko) Safari/605.1.15", 1],
  ["Firefox, which would show a prompt", "Mozilla/5.0 Gecko/20100101 Firefox/140.0", 0],
])
  test.describe(browser, () => {
    test.use({ userAgent });
    test(
      `is asked ${asks} times for persistent storage, once there is work`,
      slow,
      async ({ open, page }) => {
        await page.addInitScript(() => {
          window.asked = 0;
          navigator.storage.persist = () => Promise.resolve(++window.asked > 0);
        });
        await open("divisor-game.html");
        expect(await page.evaluate(() => window.asked)).toBe(0);
        await editor(page).pressSequentially("pass");
        expect(await page.evaluate(() => window.asked)).toBe(asks);
      },
    );
  });
