// The zip files that the site offers, unpacked as an author would.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { siteDir } from "../../tools/paths.js";
import { pythonFiles } from "../../web/check/python/files.ts";
import { Consumer, expectPage, expectWorkingWidget, visit } from "../support/consumer.js";

const author = new Consumer();
const folder = join(author.folder, "stone-game");
author.unzip("stone-game.zip");
afterAll(() => author.remove());

const noticesIn = (place) =>
  readFileSync(join(place, "THIRD-PARTY-NOTICES"), "utf8")
    .split(/^=+\n(?=.*\nSource: )/m)
    .slice(1);
const namesIn = (place) => noticesIn(place).map((notice) => /^[^ ,']+/.exec(notice)[0]);

test("the example page works when served, and from the disk", () =>
  visit(author.folder, async (page, server) => {
    await page.goto(`${server.url}stone-game/example.html`);
    await expectWorkingWidget(page);
    expect(server.requests).not.toContain("stone-game/stone-game.standalone.js");

    await page.unrouteAll();
    await page.goto(pathToFileURL(join(folder, "example.html")).href);
    await expectPage(page.locator("[part=verdict]")).toContainText("Bob wins");
  }));

test("the tutorial works when unzipped and served, and its exercise can be passed", () => {
  author.unzip("stone-game-tutorial.zip");
  return visit(join(author.folder, "tutorial"), async (page) => {
    await expectPage(page.locator("script")).toHaveCount(1);
    await page.getByRole("link", { name: "taking four" }).click();
    await expectPage(page.locator("#dry-run [part=narration]")).toContainText("7 − 4 = 3");
    await expectPage(page.locator("#program mark")).toHaveText("return wins[n]");

    const exercise = page.locator("#exercise");
    await exercise.scrollIntoViewIfNeeded();
    const editor = exercise.getByRole("textbox");
    await expectPage(editor).toHaveValue(/^function winnerSquareGame/);
    const loop = `for (let i = 1; i <= n; i++)
      for (let j = 1; j * j <= i && !wins[i]; j++) wins[i] = !wins[i - j * j];`;
    await editor.fill((await editor.inputValue()).replace("return", `${loop}\nreturn`));
    await page.evaluate(() => addEventListener("stone-game-checked", (e) => (self.got = e.detail)));
    await exercise.locator("[part=run]").click();
    await expectPage.poll(() => page.evaluate(() => self.got?.outcome)).toBe("right");
  });
});

test("it holds the iframe's page and our licence", () => {
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(["embed.html", "LICENSE"]));
});

test("its notices are of what it bundles, and the site's add the exporter's", () => {
  const bundled = [
    "lit-html",
    "acorn",
    "sucrase",
    "lines-and-columns",
    "Emscripten",
    "musl",
    "LLVM",
  ];
  expect(namesIn(folder)).toEqual(expect.arrayContaining(bundled));
  expect(namesIn(folder)).not.toContain("mediabunny");
  expect(namesIn(siteDir)).toEqual(expect.arrayContaining([...bundled, "omggif", "mediabunny"]));
  for (const notice of noticesIn(siteDir)) expect(notice).toMatch(/warrant/i);
});

test("Python unpacks to where the widget asks for it, with its licences", () => {
  author.unzip("stone-game-python.zip", "stone-game");
  const wanted = [...pythonFiles, "LICENSE-pyodide.txt", "LICENSE-python.txt"];
  expect(wanted.filter((file) => !existsSync(join(folder, "python", file)))).toEqual([]);
});
