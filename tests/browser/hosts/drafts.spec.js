// The code that an exercise keeps through a reload on an author's page.
import { button, expect, part, test } from "./host.js";

const exercise = (rest = "") => `<stone-game view="check" ${rest}></stone-game>`;
const codeOf = (index) => `function winnerSquareGame(n) { return n > ${index}; }`;
const editorOf = (page, index = 0) => part(page.locator("stone-game").nth(index), "paste");
const stored = (page) => page.evaluate(() => sessionStorage.length + localStorage.length);

test("each exercise of each page keeps its own code", async ({ page, host, origin }) => {
  await host(exercise() + exercise() + exercise(`id="last"`));
  for (const index of [2, 0]) await editorOf(page, index).fill(codeOf(index));
  await page.goto(`${origin.url}?lesson=2`);
  await expect(editorOf(page)).toHaveValue("");
  await page.goto(`${origin.url}#heading`);
  for (const [index, code] of [codeOf(0), "", codeOf(2)].entries())
    await expect(editorOf(page, index)).toHaveValue(code);
});

test("its history outlives a reload too, even with no draft left", async ({ page, host }) => {
  const widget = await host(exercise());
  await editorOf(page).fill(codeOf(1));
  await editorOf(page).clear();
  await page.reload();
  await widget.getByText("History").click();
  await button(widget, "Restore").click();
  await expect(editorOf(page)).toHaveValue(codeOf(1));
});

test("pastes that overfill the storage do not cost the code after them @slow", async ({
  page,
  host,
}) => {
  const widget = await host(exercise(`accept="code"`));
  for (const letter of "ab") {
    await editorOf(page).evaluate((box, text) => {
      box.value = text.repeat(3_000_000);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }, letter);
    await button(widget, "Clear the box").click();
  }
  await editorOf(page).fill(codeOf(1));
  await page.reload();
  await expect(editorOf(page)).toHaveValue(codeOf(1));
});

test("an exercise that a framework mounts again keeps its code", async ({ page, host }) => {
  await host(`<main>${exercise()}</main>`);
  await editorOf(page).fill(codeOf(1));
  await page.locator("main").evaluate((main, tag) => void (main.innerHTML = tag), exercise());
  await expect(editorOf(page)).toHaveValue(codeOf(1));
});

test("nothing is stored until the reader types, and the starter does not replace their code", async ({
  page,
  host,
}) => {
  const starter = "function winnerSquareGame(n) {}";
  await host(`<stone-game view="check"><pre data-starter>${starter}</pre></stone-game>
    ${exercise()}<stone-game view="build"></stone-game><stone-game></stone-game>`);
  await button(page.locator("stone-game").nth(1), "Python").click();
  await expect(editorOf(page, 1)).toHaveValue(/class Solution/);
  await expect(editorOf(page)).toHaveValue(starter);
  expect(await stored(page)).toBe(0);
  await editorOf(page).fill(codeOf(1));
  await page.reload();
  await expect(editorOf(page)).toHaveValue(codeOf(1));
  expect(await stored(page)).toBe(1);
});

test("a page that calls restoreState() keeps the drafts itself", async ({ page, host }) => {
  const widget = await host(exercise());
  await editorOf(page).fill(codeOf(1));
  await widget.evaluate((element) => element.restoreState({}));
  await editorOf(page).fill(codeOf(2));
  expect(await stored(page)).toBe(0);
});

for (const [name, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  damaged: () => (Storage.prototype.getItem = () => "{"),
})) {
  test(`${name} storage does no harm`, async ({ page, host }) => {
    await page.addInitScript(spoil);
    const widget = await host(exercise());
    await editorOf(page).fill(codeOf(1));
    await part(widget, "run").click();
    await expect(widget.locator(".report")).toHaveAttribute("data-outcome", "wrong");
  });
}
