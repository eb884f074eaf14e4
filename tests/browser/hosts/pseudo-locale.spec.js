// A made-up language with no Latin letter, which runs right to left and is as long as Spanish. Any
// English that shows in it has escaped the catalogues.
import { readTranslation } from "../../../tools/build/translations.js";
import { figures } from "../../support/figures.js";
import { expect, expectNoOverflow, part, script, test } from "./host.js";

const toHebrew = (sentence) =>
  sentence.replace(/\{\w+\}|\p{L}/gu, (found) =>
    found.length > 1 ? found : String.fromCharCode(0x5d0 + (found.charCodeAt(0) % 27)),
  );
const pseudo = JSON.parse(JSON.stringify(readTranslation("es")), (_, value) =>
  typeof value === "string" ? toHebrew(value) : value,
);
const head = `${script}<meta name="viewport" content="width=device-width"><script type="module">
  import { registerCatalogue } from "./stone-game.js";
  registerCatalogue("he", ${JSON.stringify(pseudo)});
</script>`;

/** Code and its answers, formulas, and the two steps that are typed as words. List no setting's bare name or value. */
const untranslated =
  /\b(start(?=, end)|end|max(?=\()|(max|total)(?= =)|Alice|true|false|winnerSquareGame|canIWin|Python|Java|\w+Script)\b/g;

/** What a reader sees or hears, apart from code. */
const wordsOf = (widget) =>
  widget
    .locator(".widget")
    .evaluate((root) =>
      [...root.querySelectorAll("*:not(code, code *, pre, textarea, .quote, .pce-wrapper *)")]
        .flatMap((element) => [
          ...["aria-label", "title", "aria-valuetext", "placeholder"].map((name) =>
            element.getAttribute(name),
          ),
          ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
        ])
        .join(" "),
    );

/** Labels that are wider than their box, stick out of the widget, or break inside a word, and tables that are cut off. */
const misfits = (widget) =>
  widget.locator(".widget").evaluate((root) => {
    const edge = root.getBoundingClientRect();
    const range = document.createRange();
    const isBroken = (node) =>
      [...node.data.matchAll(/[\p{Script=Latin}\p{Script=Hebrew}]+/gu)].some(
        ({ 0: word, index }) => {
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
        },
      );
    return [
      ...root.querySelectorAll(
        "button, summary, label, span, small, b, strong, th, h2, p, svg text",
      ),
    ]
      .filter(
        (element) =>
          element.checkVisibility() &&
          !element.closest("pre, code, .pce-wrapper, .scrolls, .unseen"),
      )
      .filter((element) => {
        const box = element.closest("button")?.getBoundingClientRect() ?? edge;
        const spills = (node) => {
          range.selectNodeContents(node);
          const { left, right } = range.getBoundingClientRect();
          return right > left && (left < box.left - 1 || right > box.right + 1);
        };
        return [...element.childNodes].some(
          (node) => node instanceof Text && (spills(node) || isBroken(node)),
        );
      })
      .concat(
        [...root.querySelectorAll("table")].filter(
          (table) => table.getBoundingClientRect().right > edge.right - 10,
        ),
      )
      .map(({ textContent }) => textContent.trim());
  });

test.use({ viewport: { width: 320, height: 900 }, reducedMotion: "reduce", actionTimeout: 15_000 });

async function* eachFigure(host, lang) {
  for (const [attributes, act] of figures) {
    const widget = await host(
      `<stone-game lang="${lang}" ${attributes} players="אב,גד"></stone-game>`,
      { head },
    );
    await widget.locator(".view > *, [part=error], .status.waiting").first().waitFor();
    await act?.(widget);
    yield [attributes, widget];
  }
}

test(
  "no text escapes the catalogues, and no label its box",
  { tag: "@slow" },
  async ({ page, host }) => {
    test.slow();
    for await (const [attributes, widget] of eachFigure(host, "he")) {
      const words = await wordsOf(widget);
      expect(words, attributes).toMatch(/\p{Script=Hebrew}/u);
      expect.soft(words.replace(untranslated, "").match(/[a-z]{2,}/gi), attributes).toBeNull();
      // An error has no formula, so a single letter in it is a setting's name.
      expect
        .soft((await part(widget, "error").allInnerTexts()).join(), attributes)
        .not.toMatch(/\bn\b/);
      expect.soft(await misfits(widget), attributes).toEqual([]);
      await expectNoOverflow(page);
    }
  },
);

for (const lang of ["en", "es", "zh-Hans"])
  test(`every label fits at 320 px in ${lang}`, { tag: "@slow" }, async ({ host }) => {
    test.slow();
    for await (const [attributes, widget] of eachFigure(host, lang))
      expect.soft(await misfits(widget), attributes).toEqual([]);
  });

test("prose runs right to left around a table that does not", async ({ host }) => {
  const widget = await host(`<stone-game lang="he" n="7" step="7:4"></stone-game>`, { head });
  await expect(part(widget, "narration")).toHaveCSS("direction", "rtl");
  const [first, second] = await Promise.all(
    [0, 1].map((pile) => widget.locator(`[data-cell="${pile}"]`).boundingBox()),
  );
  expect(first.x).toBeLessThan(second.x);
  // A sum reads from the left in any script.
  const lefts = await part(widget, "narration").evaluate((sentence) => {
    const node = [...sentence.childNodes].find(({ data }) => data?.includes("="));
    return ["−", "="].map((sign) => {
      const range = document.createRange();
      range.setStart(node, node.data.indexOf(sign));
      range.setEnd(node, node.data.indexOf(sign) + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts[0]).toBeLessThan(lefts[1]);
});
