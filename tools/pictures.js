// Makes the pictures that are kept in the repository, from the built site.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { root, siteDir } from "./paths.js";
import { browsers } from "./setup/browsers.js";

/**
 * The README's animation, exactly as the builder exports it.
 * @param {import("@playwright/test").Page} page
 */
async function animation(page) {
  await page.goto("builder.html?n=29&from=29:1&speed=0.6&theme=light&stage=on&hide=code");
  await page.locator("#preview [part=stage]").waitFor();
  await page.locator("#image-route summary").click();
  await page.locator("#format").selectOption("gif");
  const saving = page.waitForEvent("download");
  await page.locator("#save-image").click();
  await (await saving).saveAs(join(root, "docs", "flip.gif"));
}

/**
 * What a link to the site shows in a chat or a feed: 1200 by 630 pixels.
 * @param {import("@playwright/test").Page} page
 */
async function socialPreview(page) {
  await page.goto("?n=19&step=9&stage=on&hide=input+verdict+controls+code+narration");
  await page.locator("[part=stage]").waitFor();
  await page.addStyleTag({
    content:
      "body { padding: 8px 28px } .masthead .tagline { font-size: 13px } .tabs, #explore-toggle, #menu-toggle, .segments-of-path, article, #onward { display: none }",
  });
  await page.locator("[data-cell='19']").waitFor();
  await page.screenshot({ path: join(root, "web", "site", "public", "preview.png") });
}

/**
 * The icons of the web app manifest. Their margin lets a launcher cut them to any shape.
 * @param {import("@playwright/test").Browser} browser
 */
async function appIcons(browser) {
  const folder = join(root, "web", "site", "public");
  const icon = readFileSync(join(folder, "icon.svg"), "utf8");
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<style>body { margin: 18vw } svg { display: block }</style>${icon}`);
    await page.screenshot({ path: join(folder, `icon-${size}.png`) });
  }
}

export async function makePictures() {
  const server = await preview({ configFile: false, appType: "mpa", build: { outDir: siteDir } });
  const executablePath = browsers.chromium();
  const browser = await chromium.launch(executablePath ? { executablePath } : {});
  try {
    const page = await browser.newPage({
      baseURL: server.resolvedUrls?.local[0] ?? "",
      viewport: { width: 667, height: 350 },
      deviceScaleFactor: 1.8,
      reducedMotion: "reduce",
    });
    await animation(page);
    await socialPreview(page);
    await appIcons(browser);
  } finally {
    await browser.close();
    await server.close();
  }
}
