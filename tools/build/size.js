// Checks each view's download against its budget, in gzipped bytes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { libDir } from "../paths.js";
import { TaskError } from "../shell.js";
import { builtName, chunkName, withImports, withoutHash } from "./chunks.js";

/** @import { Rolldown } from "vite" */

/**
 * A view's budget is in addition to the table's. Browser tests check real requests against these
 * too.
 */
export const budgets = {
  table: 80_000,
  view: 32_000,
  check: 45_000,
  problem: 55_000,
  embed: 90_000,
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
    const isProblem = files.some((file) => /\.(related|graph)\.\w+\.wasm$/.test(file));
    return {
      name: `+ ${chunkName(chunk)}`,
      files,
      budget: budgets[isProblem ? "problem" : chunkName(chunk) === "check" ? "check" : "view"],
    };
  });
}

/** @param {Rolldown.OutputChunk[]} chunks The element's. */
export function checkSizes(chunks) {
  if (chunks.some(({ isEntry, imports }) => isEntry && imports.length > 0))
    throw new TaskError("stone-game.js must start with no other script, but the bundler split it.");
  const downloads = [
    { name: "table", files: firstDownload.map(builtName), budget: budgets.table },
    ...lazyDownloads(chunks),
    { name: "embed.html", files: embedDownload.map(builtName), budget: budgets.embed },
  ];
  console.log("Downloads, gzipped:");
  for (const { name, files, budget } of downloads) {
    const size = kilobytes(gzippedSize(files)).padStart(8);
    const names = files.map((file) => withoutHash(file).replace(/^stone-game\.(?=.*\.)/, ""));
    console.log(`${name.padEnd(16)}${size} of ${kilobytes(budget)}  ${names.join(" ")}`);
  }
  const over = downloads.filter(({ files, budget }) => gzippedSize(files) > budget);
  if (over.length > 0)
    throw new TaskError(`Over budget: ${over.map(({ name }) => name).join(", ")}.`);
}
