// What an author does in the builder.
import { readFile } from "node:fs/promises";
import { serve } from "../../support/server.js";
import { expect } from "../fixtures.js";

/** Opens the builder, and then the panels whose names start so. */
export async function openBuilder(page, site, query, ...panels) {
  await page.goto(`${site.url}builder.html?${query}`);
  await page.locator("#preview .view > *").first().waitFor();
  for (const panel of panels) {
    const summary = page.locator(".builder summary", { hasText: new RegExp(`^\\s*${panel}`) });
    if (!(await summary.evaluate(({ parentElement }) => parentElement.open))) await summary.click();
  }
}

export const field = (page, label) => page.locator("#options").getByLabel(label, { exact: true });

export async function snippet(page, name) {
  await expect(page.locator(`#copy-${name}-snippet`)).toBeEnabled({ timeout: 45_000 });
  return page.locator(`#${name}-snippet`).inputValue();
}

export async function save(page, format) {
  await page.getByLabel("Format").selectOption(format);
  const saving = page.waitForEvent("download");
  await page.locator("#save-image").click();
  return readFile(await (await saving).path());
}

/** The lines of text in an SVG file, once a browser has parsed it as XML. */
export const svgLines = (page, file) =>
  page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, "image/svg+xml");
    if (svg.querySelector("parsererror, script, img"))
      throw new Error("The SVG is broken, or holds injected markup.");
    return Array.from(svg.querySelectorAll("text"), (text) => text.textContent);
  }, file.toString());

/** Visits a page on another origin that holds `html`, for as long as `use` runs. */
export async function inBlog(page, html, use) {
  const head =
    '<!doctype html><meta name="viewport" content="width=device-width"><title>Blog</title>';
  const blog = await serve("", { override: () => ({ body: head + html }) });
  try {
    await page.goto(blog.url);
    await use();
  } finally {
    await blog.close();
  }
}
