import { readTranslation } from "../../../tools/build/translations.js";
import { button, expect, expectView, listen, part, script, set, test } from "./host.js";

const [es, zh] = ["es", "zh-Hans"].map(readTranslation);
const wins = ({ shell }, player = "Alice") => shell.winner.replace("{player}", player);
const headline = (widget) => part(widget, "verdict").locator("strong");
const catalogues = ({ requests }) => requests.filter((file) => /\.(es|zh-Hans)\.js/.test(file));
const speak = (page, lang) => page.evaluate((tag) => (document.documentElement.lang = tag), lang);
const register = (page, tag, messages) =>
  page.evaluate(
    async (given) => (await import("./stone-game.js")).registerCatalogue(...given),
    [tag, messages],
  );

test("each widget follows its nearest lang, live", async ({ page, host, origin }) => {
  const first = await host(`<stone-game></stone-game>`);
  await expect(headline(first)).toHaveText("Alice wins.");
  expect(catalogues(origin)).toEqual([]);

  const tags = {
    "zh-CN": wins(zh),
    zh: wins(zh),
    "es-MX": wins(es),
    ES_es: wins(es),
    "zh-TW": "Alice wins.",
    de: "Alice wins.",
    "?": "Alice wins.",
  };
  await page.evaluate((all) => {
    for (const lang of all) {
      const section = Object.assign(document.createElement("section"), { lang });
      section.attachShadow({ mode: "open" }).innerHTML =
        `<stone-game hide="code controls narration"></stone-game>`;
      document.body.append(section);
    }
  }, Object.keys(tags));
  for (const [lang, said] of Object.entries(tags)) {
    const widget = page.locator(`section[lang="${lang}"] stone-game`);
    await widget.scrollIntoViewIfNeeded();
    await expect(headline(widget), lang).toHaveText(said);
  }
  await expect(page.locator("section[lang=de] .content")).toHaveAttribute("lang", "en-US");
  await speak(page, "es");
  await expect(headline(first)).toHaveText(wins(es));
  expect(catalogues(origin)).toEqual([...new Set(catalogues(origin))]);
  expect(catalogues(origin)).toEqual(
    expect.arrayContaining(["stone-game.shell.es.js", "stone-game.shell.zh-Hans.js"]),
  );
});

test("no English shows while a catalogue loads, and all of it if that fails @slow", async ({
  page,
  host,
  origin,
}) => {
  let resolve;
  origin.files.set("stone-game.shell.es.js", new Promise((done) => (resolve = done)));
  origin.files.set("stone-game.shell.zh-Hans.js", { status: 404 });
  const widget = await host(
    `<stone-game lang="es" speed="99">Espera</stone-game><stone-game lang="zh"></stone-game>`,
    { waitUntil: "commit" },
  );
  await expect(headline(page.locator("stone-game[lang=zh]"))).toHaveText("Alice wins.");
  // Long enough for an error to settle, and be read out.
  await page.waitForTimeout(1500);
  await expect(widget.locator(".widget")).toHaveText("");
  await expect(widget.locator("slot")).toBeAttached();
  resolve();
  await expect(headline(widget)).toHaveText(wins(es));
  await expect(widget.getByRole("alert")).toContainText("no puede ser");
});

test("a catalogue that failed is fetched again, past the cache", async ({ host, origin }) => {
  origin.files.set("stone-game.shell.es.js", {
    status: 503,
    headers: { "cache-control": "max-age=600" },
  });
  const widget = await host(`<stone-game lang="es" n="8"></stone-game>`);
  await expect(headline(widget)).toHaveText("Alice wins.");
  origin.files.delete("stone-game.shell.es.js");
  await expect(headline(widget)).toHaveText(wins(es));
});

test("a reader types as they read, and the page's scripts still hear English", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game lang="es" players="小红，小明"></stone-game>`);
  const errors = await listen(page, "stone-game-error");
  await expect(headline(widget)).toHaveText(wins(es, "小红"));
  for (const [typed, n] of [
    ["100.000", 100_000],
    ["１，０２４", 1024],
    ["2,500k", 2500],
    ["1,5万", 15_000],
  ]) {
    await part(widget, "input").fill(typed);
    await expect(widget).toHaveJSProperty("n", n);
  }
  await widget.evaluate((element) => element.setAttribute("n", "2.500k"));
  await expect(widget).toHaveJSProperty("n", 2500);

  const ime = await page.context().newCDPSession(page);
  await part(widget, "input").fill("10");
  await ime.send("Input.imeSetComposition", { text: "wan", selectionStart: 3, selectionEnd: 3 });
  await expect(part(widget, "input")).toHaveValue("10wan");
  await ime.send("Input.insertText", { text: "万" });
  await expect(widget).toHaveJSProperty("n", 100_000);

  await set(widget, { moves: "0" });
  await expect(part(widget, "error")).toContainText(es.errors["take-zero"].replace("{item}", "0"));
  await set(widget, { lang: "zh" });
  await expect(part(widget, "error")).toContainText(zh.errors["take-zero"].replace("{item}", "0"));
  expect(await errors()).toEqual([
    {
      code: "invalid-moves",
      message: "Check moves. “0” allows taking 0. A move takes at least 1 stone.",
    },
  ]);
});

test("an author's catalogue may be partial, and its text stays text", async ({ page, host }) => {
  // The second copy of the script must reach the element of the first.
  const head = script.replace(".js", ".js?first");
  const widget = await host(`<stone-game lang="pl" n="8"></stone-game>`, { head });
  await expectView(widget, "table");
  const length = { one: "{count} ruch", few: "{count} ruchy", many: "{count} ruchów", other: "?" };
  await register(page, "pl", { shell: { winner: "<b>{player}</b> wygrywa.", length, pause: 7 } });
  await expect(headline(widget)).toHaveText("<b>Alice</b> wygrywa.");
  await expect(part(widget, "verdict")).toContainText("take 1, leave 7. 5 ruchów");

  await register(page, "es", { shell: { watch: "Dale" } });
  await set(widget, { lang: "es-AR" });
  await expect(button(widget, "Dale")).toBeVisible();
  await expect(headline(widget)).toHaveText(wins(es));
});

test("a frame follows its host's language through the resize script, unless it has its own", async ({
  page,
  host,
}) => {
  await host(
    `<div lang="es"><iframe src="embed.html"></iframe><iframe src="embed.html?lang=zh"></iframe></div>`,
    { head: `<script src="embed-resize.js"></script>` },
  );
  for (const [index, language] of [es, zh].entries())
    await expect(headline(page.locator("iframe").nth(index).contentFrame())).toHaveText(
      wins(language),
    );
});

test("a reader of the table fetches only its sentences, and the rest with another view", async ({
  host,
  origin,
}) => {
  const widget = await host(`<stone-game lang="es" n="3"></stone-game>`);
  await expect(headline(widget)).toHaveText(wins(es));
  expect(origin.requests).not.toContain("stone-game.play.es.js");
  origin.files.set("stone-game.play.es.js", { status: 500 });
  await set(widget, { view: "play" });
  await expect(widget).toContainText("stone-game.play.es");
  origin.files.delete("stone-game.play.es.js");
  await expect(button(widget, es.play.restart)).toBeVisible();
  await expect(widget).not.toContainText("stone-game.play.es");
});
