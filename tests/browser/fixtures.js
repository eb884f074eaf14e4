import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { siteDir } from "../../tools/paths.js";
import { serve } from "../support/server.js";

export { expect };

export const test = base.extend({
  // The built site, under a sub-path, as on GitHub Pages.
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const server = await serve(siteDir, { base: "/stones/" });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  // No test may throw into the page.
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },

  // Opens the front page with a query, and gives its first widget once that has drawn something.
  // With motion, the page would be playing its introduction under the test's hands.
  open: async ({ page, site }, use) => {
    await use(async (query = "", { motion = false } = {}) => {
      await page.emulateMedia({ reducedMotion: motion ? "no-preference" : "reduce" });
      await page.goto(site.url + query);
      const widget = page.locator("#solver");
      await widget.locator(".view > *, [part=error], .status.waiting").first().waitFor();
      return widget;
    });
  },
});

/**
 * Starts to collect the details of one kind of event, from the elements that match `source`.
 * Returns the function that reads them.
 */
export async function listen(page, type, source = "*") {
  const collect = ([name, selector]) => {
    const details = ((window.heard ??= {})[name] = []);
    document.addEventListener(name, (event) => {
      if (event.target.matches(selector)) details.push(event.detail);
    });
  };
  await page.addInitScript(collect, [type, source]);
  await page.evaluate(collect, [type, source]);
  return () => page.evaluate((name) => window.heard[name], type);
}

/**
 * Where the test's own server has the file at `address`. A build for publishing names some files by
 * their public address, at which nothing may stand yet.
 */
export function servedAt(site, address) {
  const published = (process.env.STONE_GAME_SITE_URL || site.url).replace(/\/?$/, "/");
  const local = address.replace(new URL(published).href, site.url);
  expect(local.slice(0, site.url.length), `${address} is in the site`).toBe(site.url);
  return local;
}

/** Opens the site's panel of other views and rules. */
export const explore = (page) => page.locator("#explore-toggle").click();

export const openSiteMenu = (page) => page.locator("#menu-toggle").click();

/** Follows one of the links in the site's header, wherever it stands. */
export async function goTo(page, name) {
  const link = page.getByRole("banner").getByRole("link", { name, includeHidden: true });
  if (!(await link.isVisible()))
    await ((await link.evaluate((one) => one.matches("#menu a"))) ? openSiteMenu : explore)(page);
  await link.click();
}

export const openMenu = (widget) => widget.getByLabel("More controls").click();

/** On a narrow screen the listing is folded to its running line. */
export async function unfoldCode(widget) {
  for (const fold of await widget.locator("[part=code] > summary").all()) await fold.press("Enter");
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

export async function expectNoOverflow(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
