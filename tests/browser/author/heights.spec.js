// The heights in the builder's snippets hold in the pages that they are pasted into.
import { examples } from "../../../web/site/examples/examples.ts";
import { snippet as manualSnippet } from "../../support/recipes.js";
import { expect, test } from "../fixtures.js";
import { inBlog, openBuilder, snippet } from "./author.js";
import { importSource } from "../../support/source.js";

const { settingTable } = await importSource("model/setting-table.ts");

const queries = [
  ...examples.map(({ attributes }) => String(new URLSearchParams(attributes))),
  "n=8",
  "n=1000&lang=es",
  "view=quiz&seed=2",
  "view=quiz&seed=7&lang=es",
  "view=quiz&seed=3&moves=1-25&layout=rows&stage=off&lang=es",
  "view=quiz&seed=2&layout=rows&stage=off&labels=nim&misere&lang=es",
  "view=quiz&questions=5+900&layout=rows&lang=es",
  "view=play&n=10",
  "view=play&piles=3+5&hide=controls",
  "view=pattern&n=1000",
  "game=stone-game",
  "game=stone-game&view=play",
  "game=divisor-game",
  "view=build",
  "view=build&code=cpp&lang=es",
  "game=stone-game-iii",
  "game=stone-game-vii&view=play&lang=es",
];
const text = `<p>${"Words that a late figure would push about. ".repeat(150)}</p>`;

/** Steps, answers or plays as far as the figure goes, and gives its greatest height. */
function useToTheEnd(widget) {
  return widget.evaluate(async (element) => {
    const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
    const open = (selector) => all(`${selector}:not([aria-disabled=true])`);
    let tallest = 0;
    for (let turn = 0; turn < 60; turn++) {
      tallest = Math.max(tallest, element.getBoundingClientRect().height);
      const choices = open(":is(.choices, .takes) button");
      (open(".quiz .primary")[0] ?? choices[turn % choices.length])?.click();
      element.previous();
      const thinking = all(":is(.takes, .choices.scrolls) [aria-disabled=true]").length > 0;
      await new Promise((resume) => setTimeout(resume, thinking ? 500 : 0));
      if (all(".quiz > .bar > :not(.primary)").length > 0) turn = 58 + Number(turn === 59);
    }
    return tallest;
  });
}

for (const query of queries)
  test(`the snippets of ${query} have room for it`, { tag: "@slow" }, async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openBuilder(page, site, query, "Iframe");
    const script = await snippet(page, "script");
    const [frame] = (await snippet(page, "iframe")).split("\n");

    await page.setViewportSize({ width: 320, height: 640 });
    await inBlog(page, `<body style="margin:0">${frame}`, async () => {
      const widget = page.frameLocator("iframe").locator("stone-game");
      await widget.locator(".view > *").first().waitFor();
      const { height } = await page.locator("iframe").boundingBox();
      expect(await useToTheEnd(widget)).toBeLessThanOrEqual(height);
    });

    for (const width of [320, 360, 412, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      const html = `<body style="max-width:720px;margin:auto;padding:16px"><h1>Stones</h1>${script}${text}`;
      await inBlog(page, html, async () => {
        await page.locator(".view > *").first().waitFor();
        const { shift, hole } = await page.locator("stone-game").evaluate(async (element) => {
          await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
          const observer = new PerformanceObserver(() => undefined);
          observer.observe({ type: "layout-shift", buffered: true });
          return {
            shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0),
            hole: element.offsetHeight - element.shadowRoot.querySelector(".widget").offsetHeight,
          };
        });
        expect.soft(shift, `layout shift at ${width}`).toBeLessThan(0.02);
        if (width !== 412) expect.soft(hole, `empty room at ${width}`).toBeLessThan(70);
      });
    }
  });

for (const query of ["view=mistakes", "view=mistakes&lang=es", "view=tree&n=7"])
  test(
    `the frame of ${query} has room for every choice in its menus`,
    { tag: "@slow" },
    async ({ page, site }) => {
      await openBuilder(page, site, query, "Iframe");
      const [frame] = (await snippet(page, "iframe")).split("\n");
      const name = query.includes("tree") ? "algorithm" : "mistake";
      await page.setViewportSize({ width: 320, height: 640 });
      await inBlog(
        page,
        `<style>iframe { height: auto }</style><body style="margin:16px">${frame}`,
        async () => {
          const widget = page.frameLocator("iframe").locator("stone-game");
          const { height } = await page.locator("iframe").boundingBox();
          const heights = [];
          for (const choice of settingTable[name].choices)
            for (const code of settingTable.code.choices) {
              await widget.evaluate((element, values) => void Object.assign(element, values), {
                [name]: choice,
                code,
              });
              await widget.locator(".current:not(:has(.solving)) .view > *").first().waitFor();
              heights.push((await widget.boundingBox()).height);
            }
          expect(Math.max(...heights)).toBeGreaterThan(Math.min(...heights));
          expect(Math.max(...heights)).toBeLessThanOrEqual(height);
        },
      );
    },
  );

test(
  "neither the builder's snippet nor the manual's moves the text below it",
  { tag: "@slow" },
  async ({ page, site }) => {
    await openBuilder(page, site, "n=7");
    const tags = [
      await snippet(page, "script"),
      manualSnippet("Plain HTML").replace("/stone-game/", site.url),
    ];
    for (const tag of tags)
      await inBlog(
        page,
        `<body style="max-width:720px;margin:auto;padding:16px">${tag}`,
        async () => {
          await page.locator(".view > *").first().waitFor();
          for (const width of [320, 360, 375, 390, 430, 768, 1280]) {
            await page.setViewportSize({ width, height: 800 });
            // The widget lays itself out again a moment after its width changes.
            await expect(async () => {
              const spare = await page
                .locator("stone-game")
                .evaluate(
                  (element) =>
                    parseFloat(getComputedStyle(element).minHeight) -
                    element.shadowRoot.querySelector(".widget").offsetHeight,
                );
              expect(spare, `at ${width}`).toBeGreaterThanOrEqual(0);
              expect(spare, `at ${width}`).toBeLessThan(70);
            }).toPass({ timeout: 5000 });
          }
        },
      );
  },
);
