import { pathToFileURL } from "node:url";
import { libDir } from "../../../tools/paths.js";
import { examples } from "../../../web/site/examples/examples.ts";
import { serve } from "../../support/server.js";
import { expect, expectAccessible, expectNoOverflow, test } from "../fixtures.js";
import { field, inBlog, openBuilder, save, snippet, svgLines } from "./author.js";

test("both snippets work as pasted into a page on another origin", async ({ page, site }) => {
  await openBuilder(page, site, "", "Look", "Iframe");
  await field(page, "Stones").fill("9");
  await field(page, "Players").fill(`<img src=x onerror="throw 1">,'Bob" & co`);
  await page.getByRole("checkbox", { name: "Code" }).check();
  await page.getByRole("button", { name: "Step back" }).click();
  await expect(page.locator("#script-snippet")).toHaveValue(/step="9:4"/);
  const snippets = (await snippet(page, "script")) + (await snippet(page, "iframe"));

  await inBlog(page, snippets, async () => {
    const places = [page, page.frameLocator("iframe")];
    for (const place of places) {
      await expect(place.locator("[part=verdict]")).toContainText(
        '<img src=x onerror="throw 1"> wins.',
      );
      await expect(place.locator("[part=narration]")).toContainText("Try taking 4: 9 − 4 = 5");
      await expect(place.locator("img, [part=code]")).toHaveCount(0);
    }
    const { height } = await places[1].locator("stone-game").boundingBox();
    await expect(page.locator("iframe")).toHaveAttribute("height", String(Math.ceil(height)));
    await page.evaluate(() => (document.body.style.cssText = "background:#202030;color:#eee"));
    for (const place of places)
      await expect(place.locator(".widget")).toHaveCSS("background-color", "rgb(32, 32, 48)");
    await expect(places[1].locator("html")).toHaveCSS("background-color", "rgb(32, 32, 48)");
  });
});

test("the language, the colours and the stage go into the frame @slow", async ({ page, site }) => {
  await openBuilder(page, site, "", "Look", "Iframe");
  const address = page.locator("#iframe-address");
  await field(page, "Accent").fill("#aa0000");
  await expect(address).toHaveValue(/embed\.html\?theme=page&accent=%23aa0000&stage=on$/);
  await page.getByRole("button", { name: "Reset Accent" }).click();
  await page.locator("#options").getByLabel("Layout").selectOption("rows");
  await expect(address).toHaveValue(/embed\.html\?layout=rows&theme=page$/);
  await field(page, "Background").fill("#fdf6e3");
  await page.locator("#options").getByLabel("Language").selectOption("zh-Hans");
  await expect(page.locator("#preview [part=verdict]")).toContainText("获胜");
  await expect(address).toHaveValue(/lang=zh-Hans/);

  await page.goto(await address.inputValue());
  await expect(page.locator("[part=verdict]")).toContainText("获胜");
  await expect(page).toHaveTitle("石子游戏 IV");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(253, 246, 227)");
});

test("what was typed stays, and only good settings that the view uses are offered @slow", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "n=7&from=5&to=7&hide=code+verdict+input", "Steps", "Rules");
  const script = page.locator("#script-snippet");
  await field(page, "Stones").fill("9");
  await field(page, "Moves").fill("1-3");
  await page.getByRole("checkbox", { name: "Input" }).uncheck();
  await page.getByRole("button", { name: "One stone more" }).click();
  await expect(script).toHaveValue(
    /<stone-game n="10" moves="1-3" from="5" to="7" hide="verdict code" theme="page"/,
  );
  await expect(page.locator("#preview")).toHaveJSProperty("to", "7");

  for (const [label, bad, good] of [
    ["Speed", "99", "2"],
    ["Moves", "1-", "1-3"],
    ["To step", "11", "7"],
  ]) {
    await field(page, label).fill(bad);
    await expect(page.locator("#blocked")).toContainText(bad);
    await expect(page.locator("#options .warning")).toContainText(bad);
    await expect(script).toHaveValue("");
    await expect(page.locator("#copy-script-snippet")).toBeDisabled();
    await field(page, label).fill(good);
  }
  await page.locator("#options").getByLabel("View").selectOption("play");
  await expect(script).toHaveValue(/<stone-game n="10" view="play" moves="1-3" theme="page" style/);
  await expect(page).toHaveURL(/view=play/);
  await page.reload();
  await page.locator("#options").getByLabel("View").selectOption("table");
  await expect(field(page, "From step")).toHaveValue("5");
});

test(
  "a typed step stays, and watching the preview changes nothing",
  { tag: "@slow" },
  async ({ page, site }) => {
    // A single step shows too briefly to wait for.
    async function watchPastPile7() {
      await page.getByRole("button", { name: "Watch" }).click();
      await expect
        .poll(() => page.locator("#preview").evaluate(({ step }) => parseInt(step)))
        .toBeGreaterThan(7);
    }
    await openBuilder(page, site, "n=7&speed=4", "Steps");
    await field(page, "Step").fill("7:4");
    await field(page, "Stones").fill("30");
    const script = page.locator("#script-snippet");
    await expect(script).toHaveValue(/n="30" step="7:4"/);
    await watchPastPile7();
    await script.focus();
    await expect(script).toHaveValue(/n="30" step="7:4"/);
    await expect(page.locator("#preview")).toHaveJSProperty("step", "7:4");

    await watchPastPile7();
    await page.getByRole("button", { name: "Pause" }).click();
    const step = await page.locator("#preview").evaluate((widget) => widget.step);
    await expect(script).toHaveValue(new RegExp(`step="${step}"`));
  },
);

test("GIF and Video stay in the menu, with the reason why a figure cannot have them @slow", async ({
  page,
  site,
}) => {
  const reasons = {
    "view=quiz": /this figure has none/,
    "view=play": /Make a move in the preview first/,
    "view=tree&hide=calls": /hides them/,
    "n=7&from=7&to=7": /this figure has one/,
    "n=7": "",
  };
  for (const [query, reason] of Object.entries(reasons)) {
    await openBuilder(page, site, query, "Image");
    await expect(page.locator("#proof")).toBeVisible();
    await expect(page.locator("#format")).toHaveAccessibleDescription(reason);
    await expect(page.locator("#format option:not([hidden])")).toHaveCount(4);
    await expect(page.locator("#format option:disabled")).toHaveCount(reason ? 2 : 0);
  }
});

test("a looping preview leaves the alt text and the selection alone @slow", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "n=7&from=6&autoplay&loop&speed=8", "Image");
  await page.getByLabel("Format").selectOption("gif");
  const { length } = await snippet(page, "script");
  const script = page.locator("#script-snippet");
  await script.evaluate((box) => box.setSelectionRange(0, box.value.length));
  for (const words of ["So 6 flips", "So 7 is a loss"])
    await page
      .locator("#preview [part=narration]", { hasText: words })
      .waitFor({ state: "attached" });
  expect(await script.evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(length);
  await expect(page.locator("#alt")).toHaveValue(/^An animation in 4 steps/);
  await page.locator("#save-image").scrollIntoViewIfNeeded();
  await expect(page.locator("#preview")).toBeInViewport({ ratio: 1 });
});

test(
  "the public address is checked, used and remembered",
  { tag: "@slow" },
  async ({ page, site }) => {
    const own = await serve(libDir, { base: "/widget/" });
    await openBuilder(page, site, "game=guess-number&hide=verdict&lang=es", "Image");
    await expect(page.locator("#options [name=n]")).toHaveAccessibleName("Largest number");
    await expect(page.locator("#link")).toHaveValue(`${site.url}es/guess-number.html`);
    await page.getByRole("link", { name: "host the files yourself" }).click();
    for (const link of await page
      .locator("#hosting a")
      .evaluateAll((all) => all.map(({ href }) => href)))
      expect((await page.request.head(link)).status(), link).toBe(200);

    const address = page.getByLabel("Public address");
    const enter = async (typed, finding) => {
      await address.fill(typed);
      await address.press("Enter");
      await expect(page.locator("#address-status")).toContainText(finding);
    };
    await enter("javascript:alert(1)", "not a web address");
    await expect(page.locator("#script-snippet")).toHaveValue("");
    await enter(`${own.url}elsewhere`, "no stone-game.js");
    await enter(`${own.url}stone-game.js`, "The files are there");
    await expectAccessible(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => page.locator("#preview .narrow").count()).toBe(1);
    await expectNoOverflow(page);

    await page.reload();
    expect(await snippet(page, "script")).toContain(`src="${own.url}stone-game.js"`);
    await own.close();
  },
);

test("the HTML file works from disk, with no network @slow", async ({ page, site }, {
  outputDir,
}) => {
  await openBuilder(page, site, "view=tree&n=7&lang=es&players=A,%3C/script%3E", "One HTML");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the HTML file" }).click();
  await (await saving).saveAs(`${outputDir}/figure.html`);
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(`${outputDir}/figure.html`).href);
  await expect(page.locator("[part=verdict]")).toContainText("Gana </script>");
  await expect(page.locator("[part=narration]")).toContainText("15 llamadas");
});

const shows = [
  "So 1 flips to a win",
  "So 2 is a loss",
  "So 4 flips to a win",
  "−4 → 3 True",
  "7 − 1 = 6",
  "after 15 calls",
  "after 11 calls",
  "Growth on a log scale",
  "first fails at n = 8",
  "Who wins with 5 stones",
];

test(
  "every example is one working tag, to copy or to start from",
  { tag: "@slow" },
  async ({ page, site }) => {
    expect(examples).toHaveLength(shows.length);
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${site.url}examples.html`);
    for (const [index, words] of shows.entries()) {
      const widget = page.locator("stone-game").nth(index);
      await widget.scrollIntoViewIfNeeded();
      await expect(widget).toContainText(words);
    }
    await expect(page.locator("[part=error]")).toHaveCount(0);
    await page.locator(".actions button").last().click();
    await expect(page.locator(".actions button").last()).toHaveText("Copied");
    await inBlog(page, await page.evaluate(() => navigator.clipboard.readText()), () =>
      expect(page.locator("stone-game")).toContainText(shows.at(-1)),
    );

    await openBuilder(page, site, "n=20&misere");
    await page.getByLabel("Start from").selectOption("The memoised tree");
    await expect(page.locator("#preview")).toContainText("after 11 calls");
  },
);

const childrenOf = (script) => script.split("\n").slice(2, -2).join(" ");

test("a snippet says its figure's verdict and sentence with no script, unless that is hidden or asked for @slow", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "n=7&step=7:4&players=Al,%3Cb%3E");
  await inBlog(page, (await snippet(page, "script")).replace(/<script.*/, ""), () =>
    expect(page.locator("stone-game")).toContainText(
      /7 stones: <b> wins\.\s+.*Try taking 4: 7 − 4 = 3/,
    ),
  );
  await openBuilder(page, site, "game=stone-game-vii&lang=es");
  expect(childrenOf(await snippet(page, "script"))).toMatch(/Alice.* 6.*Valores: 5 3 1 4 2/);
  await openBuilder(page, site, "n=7&hide=verdict");
  expect(childrenOf(await snippet(page, "script"))).toBe("");

  await openBuilder(page, site, "view=quiz&questions=5", "Look");
  await page.locator("#preview .choices button").first().click();
  await field(page, "Players").fill("Ann,Bo");
  await expect(page.locator("#script-snippet")).toHaveValue(/if Ann starts/);
  expect(childrenOf(await snippet(page, "script"))).toMatch(
    /^<strong>Who wins with 5 stones, if Ann starts\?<\/strong>\s[^<]*square[^<]*$/,
  );
});

test("a setting in force is in sight, and the examples of steps are valid", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "");
  await page.getByLabel("Start from").selectOption("A looping dry run of pile 7");
  await expect(field(page, "To step")).toBeVisible();
  const heading = page.locator("summary", { hasText: "Steps" });
  await heading.click();
  await expect(heading).toHaveText(/From step:\s7:1 · To step:\s7 · Speed:\s0.5/, {
    useInnerText: true,
  });
  await field(page, "Stones").fill("5");
  await expect(page.locator("#options .warning")).toHaveText(
    /^“To step” cannot be “7”.*such as 5:4\.$/,
  );
  await expect(field(page, "From step")).toHaveAttribute("placeholder", "such as 5:4");
});

test("an author's listing stays with its game", { tag: "@slow" }, async ({ page, site }) => {
  await openBuilder(page, site, "n=7", "Look");
  const listing = field(page, "Your own listing");
  const game = page.getByRole("combobox", { name: "Game", exact: true });
  await listing.fill("return win[n]  # @return");
  await game.selectOption("stone-game-ii");
  await expect(listing).toHaveValue("");
  await page.reload();
  await game.selectOption("stone-game-iv");
  await expect(page.locator("#preview [part=code]")).toContainText("return win[n]");
});

test("moves in words, a path and the author's listing go into the snippet and the image @slow", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "n=7&step=7:4", "Rules", "Look", "Image", "Host");
  await field(page, "Moves").fill("平方数");
  await page.getByLabel("Public address").fill("/stone-game/");
  await field(page, "Your own listing").fill(
    "for s in sq:\n\n\n\tif s < i: go(s) # 每个平方数 @try",
  );
  await expect(page.locator("#preview summary code")).toHaveText("if s < i: go(s) # 每个平方数");
  await page.locator("#preview [part=code] > summary").click();
  const file = await save(page, "svg");
  expect(await svgLines(page, file)).toContain("if s < i: go(s) # 每个平方数");
  expect(String(file)).toContain('<tspan fill="#1a5fc4">for</tspan>');

  const script = await snippet(page, "script");
  expect(script).toMatch(/^<script type="module" src="\/stone-game\/stone-game.js">/);
  expect(script).not.toMatch(/moves=|\n\s*\n/);
  await expect(page.locator("#private-warning")).toBeHidden();
  await inBlog(
    page,
    `<meta charset="utf-8">${script.replace("/stone-game/", site.url)}`,
    async () => {
      await expect(page.locator("[part=code] pre code > *")).toHaveCount(4);
      await expect(page.locator("[part=code] mark")).toHaveText("if s < i: go(s) # 每个平方数");
    },
  );
});

test(
  "Format and Size outlast a reload, and a view that has no animation",
  { tag: "@slow" },
  async ({ page, site }) => {
    await openBuilder(page, site, "", "Image");
    await page.locator("#format").selectOption("gif");
    await page.locator("#size").selectOption("slide");
    await openBuilder(page, site, "view=play", "Image");
    await expect(page.locator("#save-image")).toHaveText("Download PNG");
    await page.locator("[name=view]").selectOption({ label: "The table" });
    await expect(page.locator("#save-image")).toHaveText("Download GIF");
    await expect(page.locator("#size")).toHaveValue("slide");
  },
);

test("a new game keeps no view that it lacks, and none of an example's steps", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "view=quiz");
  const [game, view, example] = ["[name=game]", "[name=view]", "#example"].map((at) =>
    page.locator(at),
  );
  await game.selectOption("divisor-game");
  await expect(view).toHaveValue("table");
  await expect(view.locator("option:enabled")).toHaveText([
    "The table",
    "Play a game",
    "Check my code",
    "A whole game",
  ]);

  await example.selectOption("A looping dry run of pile 7");
  await expect(example).toHaveValue("A looping dry run of pile 7");
  await game.selectOption("stone-game-iii");
  await expect(example.locator(":checked")).toHaveText("Your own settings");
  expect(await snippet(page, "script")).not.toMatch(/ (from|to|step)=/);
});

test("the builder's messages are in its own language, and warn of a relative link", async ({
  page,
  site,
}) => {
  await openBuilder(page, site, "lang=es", "Image", "Host");
  await expect(page.locator("#link")).toHaveValue(/^http/);
  await expect(page.locator("#link-warning")).toBeHidden();
  await page.getByLabel("Public address").fill("/stone-game/");
  await expect(page.locator("#link-warning")).toBeVisible();
  await field(page, "Stones").fill("abc");
  await expect(page.locator("#blocked")).toContainText("“Stones” accepts a whole number.");
});

test(
  "a press on Download counts, though the picture changes under it",
  { tag: "@slow" },
  async ({ page, site }) => {
    await openBuilder(page, site, "n=3", "Image");
    const proof = page.locator("#proof");
    await proof.waitFor();
    await page.locator("#save-image").hover();
    await page.mouse.down();
    const { height } = await proof.boundingBox();
    await proof.evaluate((image) => (image.style.height = `${image.height + 200}px`));
    expect((await proof.boundingBox()).height).toBeGreaterThan(height);
    const saving = page.waitForEvent("download");
    await page.mouse.up();
    expect((await saving).suggestedFilename()).toBe("stone-game-iv-table.png");
  },
);
