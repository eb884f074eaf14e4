// The check view, from a paste to its verdict. tests/slow/check.test.js has the long runs.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { libDir } from "../../tools/paths.js";
import { allForAny, checkInPage, outputs, scripts } from "../support/pastes.js";
import { javascript, python } from "../support/solutions.js";
import { expectAccessible } from "./fixtures.js";
import { button, expect, get, listen, pageOf, part, set, test } from "./hosts/host.js";

const check = (page, text, press = false) =>
  page.evaluate(`(${checkInPage})(${JSON.stringify(text)}, ${press})`);

async function expectChecks(page, cases, press) {
  for (const [text, { says, ...detail }] of cases) {
    const found = await check(page, text, press);
    expect.soft(found, text).toMatchObject(detail);
    expect.soft(found.says, text).toMatch(says);
  }
}

test("output and the judge's reports are checked as they are entered @slow", async ({
  page,
  host,
}) => {
  await host(`<stone-game view="check"></stone-game>`);
  await expectChecks(page, outputs, false);
});

test("JavaScript and TypeScript run in a host's page, which stores only the draft", async ({
  page,
  host,
}) => {
  await host(`<stone-game view="check"></stone-game>`);
  await expectChecks(page, scripts, true);
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 1]);
});

test("Python's size is stated, and it runs only at a press", async ({ open, page, site }) => {
  test.slow();
  const widget = await open("?view=check");
  site.requests.length = 0;
  await part(widget, "paste").fill(allForAny[0]);
  await expect(widget).toContainText("13.5 MB");
  // One request, with no body, asks whether Python is there.
  expect(site.requests.filter((file) => !file.endsWith("pyodide.mjs"))).toEqual([]);
  await expectChecks(page, [allForAny], true);
  await expect(part(widget, "replay")).toContainText("Line 5 sets dp[4] to False.");
  await expectAccessible(page);
});

test("a run can be cancelled, and an edit ends it too", async ({ page, host }) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const heard = await listen(page, "stone-game-checked");
  const endless = "function f(n) { for (;;); }";
  await part(widget, "paste").fill(endless);
  for (const end of [
    () => button(widget, "Cancel").click(),
    () => part(widget, "paste").fill(`${endless} `),
  ]) {
    await part(widget, "run").click();
    await expect(widget).toContainText("Running…");
    await end();
    await expect(page.locator("iframe")).toHaveCount(0);
  }
  expect(await heard()).toEqual([]);
});

test("without Python, none is promised, and the way on is to paste output", async ({ host }) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  await part(widget, "paste").fill(python);
  await expect(widget).toContainText("does not have Python");
  await expect(widget).not.toContainText("13.5 MB");
  await part(widget, "run").click();
  await expect(part(widget, "code")).toContainText("print(n, Solution()");
});

test("C++ stays in the editor, and what its program gives has a box of its own", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const heard = await listen(page, "stone-game-checked");
  const code = "class Solution {\npublic:\n  bool f(int n) { return tru; }\n};";
  await part(widget, "paste").fill(code);
  await widget.getByRole("button", { name: "Make a C++ test" }).click();
  await expect(part(widget, "code")).toContainText("int main()");
  await part(widget, "output").fill("check.cpp:3:26: error: 'tru' was not declared");
  await expect(widget.locator(".marked-line")).toContainText("return tru;");
  await part(widget, "output").fill("@check 9 calls\n@check 1 true\n@check 2 true");
  await expect(widget.getByRole("group", { name: "Your answers" })).toBeVisible();
  await expect(part(widget, "paste")).toHaveValue(code);
  expect(await heard()).toMatchObject([
    { outcome: "error", line: 3 },
    { outcome: "wrong", n: 2, line: null, source: "output", tested: 2 },
  ]);
});

test("an author's exercise has starter code, takes code only, and waits for a press", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game view="check" accept="code"><pre data-starter>
      function wins(n) {
        return n &lt; 2;
      }
    </pre></stone-game>`);
  const heard = await listen(page, "stone-game-checked");
  await expect(part(widget, "paste")).toHaveValue("function wins(n) {\n  return n < 2;\n}");
  await part(widget, "paste").fill("1 True");
  await part(widget, "run").click();
  await expect(widget).toContainText("takes code only");
  await button(widget, "Start again").click();
  await part(widget, "run").click();
  await expect.poll(heard).toMatchObject([
    { outcome: "unreadable", source: "output", tested: 0 },
    { outcome: "wrong", n: 3, source: "code" },
  ]);
});

test("Nim's solution must not grow with the pile, and may be a bare body @slow", async ({
  page,
  host,
}) => {
  await host(`<stone-game view="check" moves="1-3"></stone-game>`);
  const loop = "(n) => { while (n > 4) n -= 4; return n < 4; };";
  await expectChecks(
    page,
    [
      ["return n % 4 === 0;", { outcome: "wrong", n: 1, source: "code", says: "Pile 1 is a win" }],
      ["return n % 4 > 0;", { outcome: "right", says: "submit it" }],
      [`var canWinNim = ${loop}`, { outcome: "too-slow", says: "grows with the input" }],
      [`var wins = ${loop}`, { outcome: "right", says: "answers are right" }],
    ],
    true,
  );
});

test("the site takes another problem's code to its own page @slow", async ({ open, page }) => {
  await open("?view=check");
  const code = "const canWinNim = (n) => n % 4 > 0;";
  expect(await check(page, code, true)).toMatchObject({
    outcome: "unreadable",
    belongsTo: "nim-game",
  });
  await page.getByRole("link", { name: "that problem’s page" }).click();
  await expect(page).toHaveURL(/nim-game.html/);
  await expect(part(page, "paste")).toHaveValue(code);
});

test("the check follows the rules", async ({ page, host }) => {
  const widget = await host(`<stone-game view="check" moves="1 3 4"></stone-game>`);
  expect(await check(page, "WLWWWWLWLW")).toMatchObject({ outcome: "right" });
  await set(widget, { moves: "squares" });
  await expect(widget.getByRole("heading")).toContainText("but you call it");
  await set(widget, { misere: true });
  expect(await check(page, "1 false\n2 true\n3 false")).toMatchObject({ outcome: "right" });
});

test("a bare list is read the kinder way, until the learner says otherwise", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  expect(await check(page, "0101101011010110")).toMatchObject({ outcome: "right" });
  await button(widget, "It starts at pile 1.").click();
  await expect(widget).toContainText("Looping while j*j < i");
});

test("a huge paste never lands", async ({ host }) => {
  const widget = await host(`<stone-game view="check"></stone-game>`);
  const landed = await part(widget, "paste").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "0".repeat(5_000_001));
    return box.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  expect(landed).toBe(false);
  await expect(widget).toContainText("5 MB");
});

test("an old tag with `mistake=check` opens it, and fetches nothing else", async ({
  host,
  origin,
}) => {
  const widget = await host(`<stone-game view="mistakes" mistake="check"></stone-game>`);
  await expect(part(widget, "paste")).toBeVisible();
  expect([await get(widget, "view"), await get(widget, "mistake")]).toEqual(["check", "greedy"]);
  expect(origin.requests.filter((file) => file.includes("mistakes"))).toEqual([]);
});

test("on the site, the result survives a look at the fix, and the paste a reload @slow", async ({
  open,
  page,
}) => {
  const widget = await open("?view=check");
  const paste = [..."TFTTFTFFT"].map((letter, at) => `${at + 1} ${letter}`).join("\n");
  await part(widget, "paste").fill(paste);
  await widget.getByRole("group", { name: "with no break" }).getByRole("button").click();
  await expect(widget.getByRole("heading")).toHaveText("Overwriting dp[i], with no break");
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(part(widget, "paste")).toHaveValue(paste);
    await expect(widget.getByRole("heading")).toContainText("Pile 8 is a win");
  }
});

test("code runs from the standalone script, in embed.html, and from the disk @slow", async ({
  page,
  origin,
  otherOrigin,
}) => {
  const script = `<script src="${otherOrigin.url}stone-game.standalone.js"></script>`;
  origin.files.set("index.html", {
    body: pageOf(`<stone-game view="check"></stone-game>`, script),
  });
  const embeds = [origin.url, pathToFileURL(join(libDir, "/")).href];
  for (const url of [origin.url, ...embeds.map((folder) => `${folder}embed.html?view=check`)]) {
    await page.goto(url);
    expect(await check(page, javascript, true), url).toMatchObject({ outcome: "right" });
  }
});
