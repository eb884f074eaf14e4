// What a snippet calls its figure, and what it says without script.
import { expect, test } from "vitest";
import { readTranslation } from "../../tools/build/translations.js";
import { iframeSnippet, ownPage, scriptSnippet } from "../../web/site/builder/snippets.js";
import { summaryIn } from "../../web/site/builder/summary.js";
import { figureFor } from "../../web/export/headless-widget.js";
import { english } from "../../web/text/language.js";

const folder = new URL("https://example.org/");
const silent = { lead: "", rest: "" };

test.each([
  [{}, "", "Stone Game IV, solved step by step"],
  [{ game: "can-i-win" }, "en", "Can I Win, solved step by step"],
  [{ game: "stone-game-vii", view: "check" }, "", "Stone Game VII"],
  [{ game: "divisor-game" }, "zh-CN", "除数博弈"],
])("%j in “%s” is called %s by every route", (attributes, lang, title) => {
  const design = { attributes, lang };
  const heights = [{ screen: 320, height: 500 }];
  expect(scriptSnippet({ folder }, design, heights, silent)).toContain(`>${title}</a>`);
  expect(iframeSnippet(folder, design, 500)).toContain(`title="${title}"`);
  expect(ownPage(design, silent, "", "")).toContain(`<title>${title}</title>`);
});

async function childrenOf(attributes, language = english) {
  const figure = await figureFor(attributes, language);
  return Object.values(summaryIn({ frames: () => figure })).join(" ");
}

test.each(["table", "play", "tree", "quiz", "pattern", "check"])(
  "the children of the %s view state changed rules",
  async (view) => {
    const children = await childrenOf({ view, moves: "primes", misere: "" });
    expect(children).toContain("primes");
    expect(children).toMatch(/last (move|stone).* loses|cannot move wins/);
  },
);

test.each([
  [{ view: "check", game: "stone-game-vii" }, /Stones lie in a row.*→ 6/],
  [{ view: "build" }, /Fill the five gaps.*dp\[i\] should say/],
  [{ view: "play", piles: "3 8" }, /Piles: 3 8\./],
  [{ view: "play", game: "stone-game" }, /Values: 5 3 4 5\./],
])("the children of %j set its task, and give no answer", async (attributes, task) => {
  const children = await childrenOf(attributes);
  expect(children).toMatch(task);
  expect(children).not.toMatch(/(Alice|Bob) wins/);
});

test("a match's children are in the figure's language", async () => {
  const spanish = { locale: "es", translations: [readTranslation("es")] };
  expect(await childrenOf({ view: "play", moves: "cubes" }, spanish)).toMatch(/cubos.*8 piedras/);
});
