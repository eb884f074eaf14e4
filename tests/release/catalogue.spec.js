// A catalogue key that survives keeps getting its released arguments; a retired one is aliased, or
// accepted and ignored. Here a translation of every released key is registered and used.
// package.test.js checks its type, and the arguments of the keys that these figures do not show.
import { part } from "../browser/hosts/host.js";
import { expect, heard, ready, test } from "./observe.js";
import { release, releasedCatalogue } from "./release.js";

// Each sentence is its key and then its arguments. One that is not given stays as `{name}`.
const catalogue = releasedCatalogue(
  (key, names) => `⟦${[key, ...names.map((name) => `{${name}}`)].join(" ")}⟧`,
);
const register = (registerCatalogue) => `${registerCatalogue}("eo", ${JSON.stringify(catalogue)})`;
const head = `<script type="module">
  import { registerCatalogue } from "./stone-game.js";
  ${register("registerCatalogue")};
</script>`;

const games = release.attributes.game.choices;
const figures = [
  ...games.flatMap((game) => [`game="${game}" step="start"`, `game="${game}" view="play"`]),
  `n="19"`,
  `n="7" step="start" layout="rows" moves="1-3" misere compare`,
  `n="5" step="start" labels="nim"`,
  `n="x" speed="99" players="?"`,
  `view="play" piles="3 8 12"`,
  `view="tree" n="5" step="0" algorithm="memo"`,
  `view="tree" n="50"`,
  `view="quiz"`,
  `view="build"`,
  `view="mistakes" mistake="no-break"`,
  `view="pattern" n="1000" chosen="34"`,
];

/** The widget's markup now, after each of some steps, and after pressing some of its buttons. */
const markupInUse = (widget) =>
  widget.evaluate(async (element) => {
    const root = element.shadowRoot;
    const seen = [root.innerHTML];
    const buttons = () => root.querySelectorAll("button:not(:is([part~=code], [part~=table]) *)");
    const isGame = ["play", "quiz"].includes(element.view);
    for (let turn = 0; turn < 12; turn++) {
      if (isGame) buttons()[turn % buttons().length]?.click();
      else element.next();
      await new Promise((resolve) => setTimeout(resolve));
      seen.push(root.innerHTML);
    }
    return seen.join("");
  });

function expectArgumentsGiven(markup, name) {
  expect(markup, `${name} uses the catalogue`).toContain("⟦");
  const unfilled = new Set(markup.match(/⟦[^⟦]*?\{\w+\}/g));
  expect.soft([...unfilled], `${name} gives every argument`).toEqual([]);
}

test("a whole released catalogue registers, and its sentences get their arguments", async ({
  page,
  host,
}) => {
  await host(figures.map((rest) => `<stone-game lang="eo" ${rest}></stone-game>`).join(""), {
    head,
  });
  const widgets = page.locator("stone-game");
  await ready(widgets);
  for (const [index, name] of figures.entries())
    expectArgumentsGiven(await markupInUse(widgets.nth(index)), name);
});

test("so do the sentences of a check's report", async ({ host }) => {
  const widget = await host(`<stone-game lang="eo" view="check"></stone-game>`, { head });
  for (const { paste, gives } of release.checks.filter(({ run }) => !run)) {
    await part(widget, "paste").fill(paste);
    await expect.poll(async () => (await heard(widget, "checked")).at(-1)).toMatchObject(gives);
    expectArgumentsGiven(await widget.evaluate(({ shadowRoot }) => shadowRoot.innerHTML), paste);
  }
});

test("the standalone script registers it too, for a widget that is already shown", async ({
  page,
  host,
}) => {
  const widget = await host(`<stone-game lang="eo"></stone-game>`, {
    head: `<script src="stone-game.standalone.js"></script>`,
  });
  await ready(widget);
  await page.evaluate(register("StoneGame.registerCatalogue"));
  await expect(widget).toContainText("⟦");
});

test("a widget speaks the shipped language that is nearest to its tag", async ({ page, host }) => {
  const tags = ["en", "zh-TW", "es", "es-MX", "zh-Hans", "zh-CN"];
  await host(tags.map((tag) => `<p lang="${tag}"><stone-game></stone-game></p>`).join(""));
  await ready(page.locator("stone-game"));
  const verdicts = await part(page, "verdict").allTextContents();
  expect(verdicts.map((verdict) => verdicts.indexOf(verdict))).toEqual([0, 0, 2, 2, 4, 4]);
});
