// An export says what the preview says, and no more: for every view, and every value of `hide`.
import { expect, test } from "../fixtures.js";
import { openBuilder, save, svgLines } from "./author.js";
import { importSource } from "../../support/source.js";

const { settingTable } = await importSource("model/setting-table.ts");
const { partsOf } = await importSource("site/builder/used.ts");

const press = (selector) => (widget) => widget.locator(selector).first().click();

const figures = {
  "n=13": press("[part=code] > summary"),
  "n=12&misere&compare&labels=booleans&step=9:1": undefined,
  "n=9&moves=1-3&labels=nim&layout=rows&stage=on": undefined,
  "n=2250000": undefined,
  "n=13&lang=zh-Hans": undefined,
  "n=20&layout=rows&labels=nim&lang=es": undefined,
  "game=stone-game&lang=zh-Hans": undefined,
  "view=tree&n=7&step=5": undefined,
  "view=tree&n=7&algorithm=table&lang=es": undefined,
  "view=tree&n=2000&algorithm=memo": undefined,
  "view=play&piles=3+8&moves=1,4": undefined,
  "view=play&n=4": press(".takes button:last-child"),
  "view=quiz": press(".choices button"),
  "view=mistakes&mistake=no-break": undefined,
  "view=mistakes&mistake=no-memo&misere": undefined,
  "view=pattern&n=1000&chosen=20": (widget) =>
    expect(widget.locator(".explained")).toContainText("loss"),
  "view=check": async (widget) => {
    await widget.locator("textarea").fill("0 false\n1 true\n2 false\n3 true\n4 false\n5 true");
    await widget.locator("[part=run]").click();
    await expect(widget.getByRole("status")).toContainText("Pile 4");
  },
  "game=stone-game&step=9:1": undefined,
  "game=stone-game-ii": undefined,
  "game=guess-number": undefined,
  "game=can-i-win&view=play": undefined,
  "game=divisor-game": undefined,
  // While a gap is empty, a file lists its choices in place of the buttons.
  "view=build": async (widget) => {
    for (let gap = 0; gap < 5; gap++) await press(".choices button")(widget);
  },
  "game=stone-game-iii&lang=es": undefined,
  "game=stone-game-vii&view=play": undefined,
};

/** A file has no use for these. */
const forTheHand = `[part=controls], .segments, .takes, .choices.scrolls, .stepper button, select, .field, .editor, .statement,
  .bar:not(.chart-title), summary:not(.code > *), .unseen, .pattern > :last-child, .suspect button, .report > div > button`;

/** Every piece of text that can be seen in the widget, and whether a file must have it. */
function screenText(widget) {
  return widget.evaluate(({ shadowRoot }, skipped) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const pieces = Array.from(shadowRoot.querySelectorAll("[part=input], select"), (field) => ({
      text: field.selectedOptions?.[0].text ?? field.value,
    }));
    for (let node; (node = walker.nextNode());)
      if (node.parentElement?.checkVisibility({ visibilityProperty: true }))
        pieces.push({
          // The style sheet adds this question mark.
          text: node.data + (node.parentElement.matches(".card.provisional b") ? "?" : ""),
          wanted: !node.parentElement.closest(skipped) && !node.parentElement.matches("summary"),
        });
    return pieces.filter(({ text }) => text.trim());
  }, forTheHand);
}

const squashed = (text) => text.replace(/[\s,·]/g, "");
const onlyOnScreen = /Tap a point to explain it\.|^Read as .*/;
/** The captions of a field that a file leaves out, because the board shows the same input. */
const repeatedInput = { "game=stone-game-vii&view=play": ["Values", "5 stones"] };
const alwaysInFile = /Takes: [^.]*\.|The last move loses\./g;

for (const [query, act] of Object.entries(figures))
  test(`the export of ${query} equals its preview`, { tag: "@slow" }, async ({ page, site }) => {
    const widget = page.locator("#preview");
    const parts = settingTable.hide.choices;
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openBuilder(page, site, query, "Image");
    await act?.(widget);
    const offered = partsOf[new URLSearchParams(query).get("view") ?? "table"];
    const hiding = async (hide) => {
      await widget.evaluate((element, value) => element.setAttribute("hide", value), hide);
      return screenText(widget);
    };
    for (const hide of ["", ...parts, parts.join(" ")]) {
      const screen = await hiding(hide);
      // The builder offers to hide just what the view has.
      if (parts.includes(hide) && !offered.includes(hide)) {
        expect(screen, hide).toEqual(await hiding(""));
        continue;
      }
      const lines = await svgLines(page, await save(page, "svg"));
      const [onScreen, inFile] = [screen.map(({ text }) => text), lines].map((all) =>
        squashed(all.join("")),
      );
      const missing = screen.filter(
        ({ text, wanted }) =>
          wanted &&
          !repeatedInput[query]?.includes(text.trim()) &&
          !inFile.includes(squashed(text.replace(onlyOnScreen, ""))),
      );
      const rules = squashed(lines.join(" ").match(alwaysInFile)?.join("") ?? "");
      const extra = lines.filter(
        (line) => ![onScreen, rules].some((text) => text.includes(squashed(line))),
      );
      expect
        .soft({ missing: missing.map(({ text }) => text), extra }, `hide="${hide}"`)
        .toEqual({ missing: [], extra: [] });
    }
  });
