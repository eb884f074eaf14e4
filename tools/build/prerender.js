// Runs web/site/first-screen/prerender.ts, and puts what it draws into each page:
//   - the first widget, so that the verdict is there with the first paint;
//   - a picture inside each lazy figure. A browser prints without waiting for a lazy widget, but it
//     does wait for a lazy image, which only printing fetches.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { buildDir, root } from "../paths.js";

/**
 * @typedef {object} Prerenderer
 * @property {(attributes: object, language: object) => Promise<string>} firstScreen
 * @property {(attributes: object, language: object) => Promise<{ svg: string, alt: string }>} printedFigure
 */

const firstWidget = /<stone-game id="solver"([^>]*)>/;
const lazyFigure = /<stone-game([^>]*\sloading="lazy"[^>]*)>/g;

/** @param {string} list */
const attributesIn = (list = "") =>
  Object.fromEntries(
    Array.from(list.matchAll(/([\w-]+)(?:="([^"]*)")?/g), ([, name, value = ""]) => [name, value]),
  );

/**
 * @param {import("vite").InlineConfig} config How to find an engine that needs no files.
 * @returns {Promise<Prerenderer>}
 */
async function loadPrerenderer(config) {
  const outDir = join(buildDir, "prerender");
  await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    build: {
      outDir,
      ssr: join(root, "web", "site", "first-screen", "prerender.ts"),
      cssMinify: true,
    },
  });
  return import(pathToFileURL(join(outDir, "prerender.js")).href);
}

/**
 * @param {import("./pages.js").Page[]} pages
 * @param {import("vite").InlineConfig} config
 * @returns {import("vite").Plugin}
 */
export function prerender(pages, config) {
  return {
    name: "prerender",
    enforce: "post",
    async generateBundle(_options, files) {
      const { firstScreen, printedFigure } = await loadPrerenderer(config);
      for (const { path, language } of pages) {
        const page = files[path];
        if (page?.type !== "asset") continue;
        const { tag, translation, toRoot } = language;
        const spoken = { locale: tag, translations: translation ? [translation] : [] };
        const source = String(page.source);

        /** @type {string[]} */
        const images = [];
        for (const [, list] of source.matchAll(lazyFigure)) {
          const attributes = attributesIn(list);
          const step = attributes["data-printed-step"] ?? attributes.step;
          const { svg, alt } = await printedFigure({ ...attributes, step }, spoken);
          const file = this.getFileName(
            this.emitFile({ type: "asset", name: "figure.svg", source: svg }),
          );
          images.push(`<img class="printed" loading="lazy" src="${toRoot}${file}" alt="${alt}">`);
        }
        const first = await firstScreen(attributesIn(firstWidget.exec(source)?.[1]), spoken);
        page.source = source
          .replace(lazyFigure, (start) => start + (images.shift() ?? ""))
          .replace("<!-- prerendered -->", () => first);
      }
    },
  };
}
