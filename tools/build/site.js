// Bundles the site's pages.
import { join } from "node:path";
import { build } from "vite";
import { siteDir } from "../paths.js";
import { chunkFiles, chunksOf } from "./chunks.js";
import { renderAuthorsPage, renderPages } from "./pages.js";
import { prerender } from "./prerender.js";
import { aliases, target, web } from "./sources.js";

const source = join(web, "site");

/**
 * Lets Vite read each rendered page as if it were a file of the site.
 * @param {{ path: string, html: string }[]} pages
 * @returns {import("vite").Plugin}
 */
function renderedPages(pages) {
  const files = new Map(pages.map(({ path, html }) => [join(source, path), html]));
  return {
    name: "rendered-pages",
    enforce: "pre",
    resolveId: (id) => (files.has(id) ? id : null),
    load: (id) => files.get(id),
  };
}

/**
 * Inlines each page's styles, and the lesson's script. Linked files would delay the first paint, and
 * the controls, by a round trip. The other pages share the script as a file, since a copy in each
 * would overfill the offline cache.
 * @param {import("./pages.js").Page[]} pages
 * @returns {import("vite").Plugin}
 */
function inlineAssets(pages) {
  return {
    name: "inline-assets",
    enforce: "post",
    generateBundle(_options, files) {
      /** @param {string} name */
      const sourceOf = (name) => {
        const file = files[name];
        return file?.type === "chunk" ? file.code : String(file?.source);
      };
      for (const { path } of pages) {
        const source = sourceOf(path)
          .replace(
            /<link rel="stylesheet"[^>]* href="[./]*([^"]+)">/g,
            (_, name) => `<style>${sourceOf(name)}</style>`,
          )
          .replace(
            /<script type="module" crossorigin src="[./]*([^"]+)"><\/script>/g,
            (tag, name) =>
              path.endsWith("index.html")
                ? `<script type="module">${sourceOf(name)}</script>`
                : tag,
          );
        Object.assign(files[path] ?? {}, { source });
      }
    },
  };
}

/**
 * @param {string[]} paths
 * @param {import("vite").Plugin[]} plugins
 * @returns {Promise<import("vite").Rolldown.OutputChunk[]>}
 */
async function bundlePages(paths, plugins) {
  const result = await build({
    configFile: false,
    root: source,
    base: "./",
    plugins,
    resolve: { alias: aliases() },
    logLevel: "warn",
    build: {
      target,
      outDir: siteDir,
      emptyOutDir: false,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: paths.map((path) => join(source, path)),
      },
    },
  });
  return chunksOf(result);
}

/**
 * The builder, the examples and "Your own game" are bundled separately. Sharing chunks with them would split the
 * lesson's script into many requests.
 * @returns {Promise<import("vite").Rolldown.OutputChunk[]>}
 */
export async function buildSite() {
  const all = renderPages(process.env.STONE_GAME_SITE_URL);
  const pages = all.filter(({ hasFirstWidget }) => hasFirstWidget);
  const ownGame = all.filter(({ hasFirstWidget }) => !hasFirstWidget);
  const forLearners = await bundlePages(
    pages.map(({ path }) => path),
    [
      renderedPages(pages),
      inlineAssets(pages),
      prerender(pages, { resolve: { alias: aliases("inline") } }),
    ],
  );
  const others = [
    ...["builder", "examples"].map((name) => ({
      path: `${name}.html`,
      html: renderAuthorsPage(name),
    })),
    ...ownGame,
  ];
  const forAuthors = await bundlePages(
    others.map(({ path }) => path),
    [renderedPages(others), chunkFiles()],
  );
  return [...forLearners, ...forAuthors];
}
