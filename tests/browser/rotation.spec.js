// Turning the phone, in the engines that the other specs do not use.
import { browsers } from "../../tools/setup/browsers.js";
import { firefox, webkit } from "../support/engines.js";
import { expect, test } from "./fixtures.js";

/** Whether the page, the table and the sentence all suit the window. */
const layout = `(() => {
  const find = (selector) => document.querySelector("#solver").shadowRoot?.querySelector(selector);
  const cells = [...(find("[part=table]")?.querySelectorAll("[part=cell]") ?? [])];
  return {
    narrow: innerWidth < 528,
    stacked: Boolean(find(".content.narrow")),
    fits: document.documentElement.scrollWidth <= innerWidth && cells.length > 0 &&
      cells.every((cell) => cell.getBoundingClientRect().right <= innerWidth),
    readable: find("[part=narration]")?.clientWidth > 250,
  };
})()`;

for (const [name, launch] of Object.entries({ firefox, webkit })) {
  test(`${name} follows a phone that is turned`, { tag: "@slow" }, async ({ site }) => {
    const path = browsers[name]();
    test.skip(!path, `${name} is not installed: npm test -- --all-browsers installs it`);
    test.slow();
    const browser = await launch(path);
    try {
      for (const page of ["", "stone-game.html", "?n=12"]) {
        await browser.resize(844, 500);
        await browser.open(site.url + page);
        for (const width of [844, 390, 1280, 390]) {
          await browser.resize(width, 700);
          const narrow = width < 500;
          await expect
            .poll(() => browser.evaluate(layout), `/${page} at ${width}`)
            .toEqual({ narrow, stacked: narrow, fits: true, readable: true });
        }
      }
    } finally {
      await browser.close();
    }
  });
}
