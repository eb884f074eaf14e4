// Bundles the library: the element, the solvers, the worker and the embed page.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { buildDir, libDir } from "../paths.js";
import { TaskError } from "../shell.js";
import { builtName, chunkFiles, chunkName, chunksOf, markComputedImports } from "./chunks.js";
import { buildSandboxes } from "./runner.js";
import { aliases, target, web } from "./sources.js";

/** @import { Rolldown } from "vite" */

const element = { "stone-game": "widget/index.ts" };
const solvers = {
  solver: "engine/index.ts",
  related: "engine/related.ts",
  games: "engine/games.ts",
};

/**
 * What a kind of bundle adds to Vite's settings.
 * @typedef {object} Kind
 * @property {"es" | "iife"} format
 * @property {string} [outDir]
 * @property {import("vite").InlineConfig} config
 * @property {Rolldown.OutputOptions} [output]
 */
/** @satisfies {Record<string, Kind>} */
const kinds = {
  /** Modules for a page or Node, with the binaries and the worker as files beside them. */
  modules: { format: "es", config: { resolve: { alias: aliases() }, plugins: [chunkFiles()] } },
  /**
   * For a user's bundler. All of them follow an `import()`, but each treats other files
   * differently, so the binaries and the worker are inlined.
   */
  forBundlers: {
    format: "es",
    outDir: join(libDir, "bundler"),
    config: {
      resolve: { alias: aliases("inline") },
      define: { "import.meta.env.FOR_BUNDLERS": "true" },
    },
  },
  /** One classic script with everything inside. */
  classic: {
    format: "iife",
    config: {
      resolve: { alias: aliases("inline") },
      define: { "import.meta.url": "globalThis.document?.currentScript?.src ?? ''" },
    },
  },
};

/**
 * @param {Record<string, string>} entries Each script's name, and its source.
 * @param {Kind} kind
 * @returns {Promise<Rolldown.OutputChunk[]>}
 */
async function bundle(entries, { format, outDir = libDir, config, output }) {
  const result = await build({
    ...config,
    configFile: false,
    plugins: [config.plugins, markComputedImports()],
    root: web,
    base: "./",
    logLevel: "warn",
    build: {
      target,
      outDir,
      emptyOutDir: false,
      modulePreload: false,
      chunkSizeWarningLimit: 1000,
      lib: { entry: entries, formats: [format], name: "StoneGame" },
      rolldownOptions: {
        // Lazy chunks import what they share from the entry, so that it needs no second request.
        preserveEntrySignatures: "allow-extension",
        output: {
          minify: true,
          ...output,
          // Chrome then compiles all of it off the main thread, while it downloads.
          postBanner: ({ fileName }) =>
            fileName === "stone-game.js" ? "//# allFunctionsCalledOnLoad" : "",
          comments: { legal: true, annotation: false, jsdoc: false },
          hashCharacters: "hex",
          entryFileNames: "[name].js",
          chunkFileNames: (chunk) => `stone-game.${chunkName(chunk)}.[hash].js`,
          assetFileNames: "stone-game.[name].[hash][extname]",
        },
      },
    },
  });
  return chunksOf(result);
}

/**
 * @param {string} file In the library.
 * @param {(text: string) => string} change
 */
function rewrite(file, change) {
  writeFileSync(join(libDir, file), change(readFileSync(join(libDir, file), "utf8")));
}

/** A stale copy of stone-game.js must start with no other script, so that it can ask for a reload. */
async function buildElement() {
  const chunks = await bundle(element, {
    ...kinds.modules,
    output: { codeSplitting: { groups: [{ name: "element", tags: ["$initial"] }] } },
  });
  if (chunks.some(({ isEntry, imports }) => isEntry && imports.length > 0))
    throw new TaskError("stone-game.js must start with no other script, but the bundler split it.");
  return chunks;
}

async function buildStandalone() {
  await bundle({ "stone-game.standalone": element["stone-game"] }, kinds.classic);
  // A classic script is read in its page's encoding, unless it starts with a byte order mark.
  rewrite("stone-game.standalone.js", (script) => `\uFEFF${script}`);
}

/** Its script and style sheet keep their names, so that a cached embed.html still finds them. */
async function buildEmbedPage() {
  await bundle({ embed: "site/embed/embed.ts" }, kinds.classic);
  await bundle({ "embed-resize": "site/embed/resize.ts" }, kinds.classic);
  for (const file of ["embed.html", "embed.css"])
    cpSync(join(web, "site", "embed", file), join(libDir, file));
  rewrite("embed.html", (page) => page.replace("stone-game.core.wasm", builtName));
}

/** @returns {Promise<Record<"element" | "sandboxes", Rolldown.OutputChunk[]>>} */
export async function buildLibrary() {
  // Build the worker first, because the other bundles include it as an asset.
  await bundle({ worker: "engine/worker.ts" }, { ...kinds.classic, outDir: buildDir });
  const elementChunks = await buildElement();
  await bundle(solvers, kinds.modules);
  await bundle({ ...element, ...solvers }, kinds.forBundlers);
  await buildStandalone();
  await buildEmbedPage();
  const sandboxes = await buildSandboxes(libDir);
  writeFileSync(
    join(libDir, "stone-game.node.js"),
    "// A server has no elements to define.\nexport function registerCatalogue() {}\nexport function registerGame() {}\n",
  );
  return { element: elementChunks, sandboxes };
}
