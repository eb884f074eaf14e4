// The keys that an input method takes, to choose and commit its text, do nothing else.
import { explore } from "./fixtures.js";
import { expect, get, part, test } from "./hosts/host.js";

const keyCodes = { Enter: 13, Escape: 27, ArrowDown: 40 };

/** How each browser reports such a key. Safari has ended the composition by then. */
const reports = {
  Chromium: { isComposing: true, keyCode: 229 },
  Safari: { isComposing: false, keyCode: 229 },
};

for (const [browser, report] of Object.entries(reports)) {
  async function compose(field, key) {
    await field.dispatchEvent("keydown", { key, ...report });
    await field.dispatchEvent("keyup", { key, keyCode: keyCodes[key] });
  }

  test(`the editor leaves ${browser}'s input method its keys`, async ({ host }) => {
    const box = part(await host(`<stone-game view="check"></stone-game>`), "paste");
    await box.fill("    # dp");
    await compose(box, "Enter");
    await expect(box).toHaveValue("    # dp");
    await box.press("Enter");
    await expect(box).toHaveValue("    # dp\n    ");
  });

  test(`so do the widget's fields, with ${browser}'s`, async ({ page, host }) => {
    const widget = await host(
      `<stone-game view="play" piles="3 8"></stone-game><stone-game n="7"></stone-game>`,
    );
    await part(widget, "input").fill("3 9");
    await compose(part(widget, "input"), "Enter");
    expect(await get(widget, "piles")).toBe("3 8");
    await part(widget, "input").press("Enter");
    await expect.poll(() => get(widget, "piles")).toBe("3 9");

    const other = page.locator("stone-game").last();
    await compose(part(other, "input"), "ArrowDown");
    expect(await get(other, "n")).toBe(7);
  });

  test(`so do the site's fields, with ${browser}'s`, async ({ page, open }) => {
    await page.setViewportSize({ width: 360, height: 500 });
    await open("?n=7");
    await explore(page);
    const moves = page.locator("#moves");
    await moves.fill("1");
    await expect(page).toHaveURL(/moves=1/);
    const place = () => page.evaluate(() => [scrollY, history.length]);
    const before = await place();
    await compose(moves, "Enter");
    await compose(moves, "Escape");
    await expect(moves).toBeVisible();
    await moves.press("2");
    await expect(page).toHaveURL(/moves=12/);
    expect(await place()).toEqual(before);
    await moves.press("Enter");
    expect((await place())[0]).toBeGreaterThan(before[0]);
  });
}
