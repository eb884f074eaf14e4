// Lists the files of each download with its budget, as a configuration for size-limit. A test runs
// that, and the build does not, because sizes differ a little from one compiler to another.
import { writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { buildDir, libDir } from "../paths.js";
import { builtName, chunkName, withImports } from "./chunks.js";
import { translationFiles, translatedTags } from "./translations.js";

/** @import { Rolldown } from "vite" */
/** @typedef {{ name: string, folder: string, files: string[], budget: number }} Download */

export const sizeLimitConfig = join(buildDir, "size-limit.json");

/**
 * In gzipped bytes. A view's, a game's and a language's are in addition to the table's. Browser tests
 * check real requests against these too.
 */
export const budgets = {
  table: 95_000,
  view: 35_000,
  language: 35_000,
  check: 50_000,
  game: 70_000,
  /** It also brings what follows a rule, and says what is wrong with one. */
  registered: 75_000,
  embed: 105_000,
  /** All that a reader of one language downloads in the background. */
  offline: 1_500_000,
};
/** The files of the first download, named without their hashes. */
export const firstDownload = ["stone-game.js", "stone-game.core.wasm"];
export const embedDownload = ["embed.html", "embed.css", "embed.js", ...firstDownload];

/**
 * For each lazy chunk of code: its script, the scripts that it imports, and the binaries that they
 * name. Files that must already have loaded by then are not counted.
 * @param {Rolldown.OutputChunk[]} chunks
 */
function lazyDownloads(chunks) {
  const byFile = Object.fromEntries(chunks.map((chunk) => [chunk.fileName, chunk]));
  /** @param {string} script */
  const filesOf = (script) =>
    withImports(script, byFile).flatMap((file) => [
      file,
      ...(byFile[file]?.viteMetadata?.importedAssets ?? []),
    ]);
  return chunks.flatMap((chunk) => {
    const importer = chunks.find(({ dynamicImports }) => dynamicImports.includes(chunk.fileName));
    if (!importer || /(-fallback\.js|\.json)$/.test(chunk.facadeModuleId ?? "")) return [];
    const name = chunkName(chunk);
    const loaded = filesOf(importer.fileName);
    const files = filesOf(chunk.fileName).filter((file) => !loaded.includes(file));
    const isGame = files.includes(builtName("stone-game.games.wasm"));
    const budget =
      budgets[name === "check" || name === "registered" ? name : isGame ? "game" : "view"];
    return { name: `+ ${name}`, files, budget };
  });
}

/**
 * For each language, the translations of the sentences in the first script.
 * @param {Rolldown.OutputChunk[]} chunks
 */
function languageDownloads([entry]) {
  const modules = entry?.moduleIds.map((id) => basename(id)) ?? [];
  return translatedTags.map((wanted) => ({
    name: `+ ${wanted}`,
    files: translationFiles
      .filter(({ file, tag }) => tag === wanted && modules.includes(`${file}.en.ts`))
      .map(({ file, tag }) => builtName(`stone-game.${file}.${tag}.js`)),
    budget: budgets.language,
  }));
}

/**
 * @param {Rolldown.OutputChunk[]} chunks The element's, its entry first.
 * @returns {Download[]}
 */
export function libraryDownloads(chunks) {
  return [
    { name: "table", files: firstDownload.map(builtName), budget: budgets.table },
    ...lazyDownloads(chunks),
    ...languageDownloads(chunks),
    { name: "embed.html", files: embedDownload.map(builtName), budget: budgets.embed },
  ].map((download) => ({ ...download, folder: libDir }));
}

/** @param {Download[]} downloads */
export function writeSizeLimitConfig(downloads) {
  const checks = downloads.map(({ name, folder, files, budget }) => ({
    name,
    path: files.map((file) => relative(buildDir, join(folder, file))),
    limit: `${budget / 1000} kB`,
    gzip: true,
  }));
  writeFileSync(sizeLimitConfig, JSON.stringify(checks, null, 2));
}
