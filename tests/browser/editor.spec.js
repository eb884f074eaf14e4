// The check view's editor: its keys, its starter code, and the pages and pastes that it must survive.
import { range } from "../../web/model/numbers.js";
import { button, expect, listen, part, test } from "./hosts/host.js";

const view = `<stone-game view="check"></stone-game>`;
const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src data:";

test("under a strict policy it indents, undoes, runs, marks a line and lets the focus go", async ({
  page,
  host,
}) => {
  const widget = await host(view, { csp: strict });
  const [box, heard] = [part(widget, "paste"), await listen(page, "stone-game-checked")];
  await button(widget, "JavaScript").click();
  await page.keyboard.type("if (n) {\n");
  await page.keyboard.press("Tab");
  await page.keyboard.type("return dp; }");
  await expect(box).toHaveValue(/\{\n {4}if \(n\) \{\n {12}return dp; \}\n\};$/);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect.poll(heard).toMatchObject([{ outcome: "error", line: 3, source: "code" }]);
  await expect(widget.locator(".marked-line")).toContainText("return dp;");

  await page.keyboard.press("ControlOrMeta+z");
  await expect(box).not.toHaveValue(/dp; \}/);
  await expect(widget).toContainText("before your edit");
  await expect(widget.locator(".marked-line")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(part(widget, "run")).toBeFocused();
});

test("a closing brace goes back one level", async ({ page, host }) => {
  const widget = await host(view);
  await button(widget, "JavaScript").click();
  await page.keyboard.type("for (;;) {\nbreak;\n}\nreturn true;");
  await expect(part(widget, "paste")).toHaveValue(/\n {8}break;\n {4}\}\n {4}return true;/);
});

test("a pasted solution replaces starter code, and a pasted body goes into it", async ({
  page,
  context,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const widget = await host(view);
  for (const [pasted, value] of [
    ["return true;", /winnerSquareGame\(int n\) \{\n +return true;\n/],
    ["const f = (n) => true;", "const f = (n) => true;"],
  ]) {
    await part(widget, "paste").fill("");
    await button(widget, "C++").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
    await page.keyboard.press("ControlOrMeta+v");
    await expect(part(widget, "paste")).toHaveValue(value);
  }
});

test("a very long paste is checked whole, but only its start is laid out", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game view="check" moves="1"></stone-game>`);
  const heard = await listen(page, "stone-game-checked");
  const lines = range(1, 10_000).map((pile) => `${pile} ${pile % 2 === 1}`);
  await part(widget, "paste").evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, lines.join("\r\n"));
  await expect.poll(heard).toMatchObject([{ outcome: "right", tested: 10_000 }]);
  await expect(part(widget, "paste")).toHaveValue(lines.slice(0, 50).join("\n"));
});

for (const script of [`type="module" src="stone-game.js"`, `src="stone-game.standalone.js"`]) {
  test(`under Trusted Types the box is plain, and works: ${script} @slow`, async ({ host }) => {
    const csp = "require-trusted-types-for 'script'";
    const widget = await host(view, { csp, head: `<script ${script}></script>` });
    await part(widget, "paste").fill("1 false");
    await expect(widget).toContainText("Pile 1 is a win");
  });
}

test("a bracket or a quote replaces the selection", async ({ host }) => {
  const box = part(await host(view), "paste");
  for (const key of `<>([{"'\``) {
    await box.fill("i <= n");
    await box.evaluate((textarea) => textarea.setSelectionRange(2, 4));
    await box.press(key);
    await expect(box).toHaveValue(`i ${key} n`);
  }
});
