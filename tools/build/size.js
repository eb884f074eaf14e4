// Measures the downloads, in gzipped bytes. A test holds them to their budgets, and the build does
// not, because sizes differ a little from one compiler to another.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildDir, libDir } from "../paths.js";
import { TaskError } from "../shell.js";
import { builtName, chunkName, withImports } from "./chunks.js";

/** @import { Rolldown } from "vite" */
/** @typedef {{ name: string, bytes: number, budget: number }} Download */

export const sizesFile = join(buildDir, "sizes.json");

/**
 * A view's budget is in addition to the table's. Browser tests check real requests against these
 * too.
 */
export const budgets = {
  table: 95_000,
  view: 35_000,
  check: 50_000,
  problem: 70_000,
  embed: 105_000,
  /** All that a reader of one language downloads in the background. */
  offline: 1_500_000,
};
/** The files of the first download, named without their hashes. */
export const firstDownload = ["stone-game.js", "stone-game.core.wasm"];
export const embedDownload = ["embed.html", "embed.css", "embed.js", ...firstDownload];

/** @param {string[]} files */
export function gzippedSize(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(libDir, file))).length, 0);
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * For each lazy chunk: its script, the scripts that it imports, and the binaries that they name.
 * Files that must already have loaded by then are not counted.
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
    if (!importer || chunkName(chunk).endsWith("fallback")) return [];
    const loaded = filesOf(importer.fileName);
    const files = filesOf(chunk.fileName).filter((file) => !loaded.includes(file));
    const isProblem = files.some((file) => /\.games\.\w+\.wasm$/.test(file));
    return {
      name: `+ ${chunkName(chunk)}`,
      files,
      budget: budgets[isProblem ? "problem" : chunkName(chunk) === "check" ? "check" : "view"],
    };
  });
}

/**
 * @param {Rolldown.OutputChunk[]} chunks The element's.
 * @returns {Download[]}
 */
export function libraryDownloads(chunks) {
  if (chunks.some(({ isEntry, imports }) => isEntry && imports.length > 0))
    throw new TaskError("stone-game.js must start with no other script, but the bundler split it.");
  return [
    { name: "table", files: firstDownload.map(builtName), budget: budgets.table },
    ...lazyDownloads(chunks),
    { name: "embed.html", files: embedDownload.map(builtName), budget: budgets.embed },
  ].map(({ name, files, budget }) => ({ name, bytes: gzippedSize(files), budget }));
}

/**
 * Prints the sizes, and saves them for the test.
 * @param {Download[]} downloads
 */
export function reportSizes(downloads) {
  console.log("Downloads, gzipped:");
  for (const { name, bytes, budget } of downloads) {
    const size = `${kilobytes(bytes).padStart(9)} of ${kilobytes(budget)}`;
    console.log(`${name.padEnd(20)}${size}${bytes > budget ? ", over budget" : ""}`);
  }
  writeFileSync(sizesFile, JSON.stringify(downloads));
}
