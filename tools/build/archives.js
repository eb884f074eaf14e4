// Packs what authors download from the site, and what a release attaches.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { create as createTarball } from "tar";
import { buildDir, libDir, root, siteDir } from "../paths.js";
import { tutorialFiles } from "./tutorial.js";

/** The part of the library that only the package needs. */
const packageOnly = ["bundler", "types", "custom-elements.json", "stone-game.node.js"];

/** @typedef {[path: string, bytes: Uint8Array]} Entry */

/**
 * @param {string} archive
 * @param {string} folder The one folder that it unpacks to.
 * @param {Entry[]} entries
 * @param {0 | 1 | 6} level
 */
function writeZip(archive, folder, entries, level) {
  const content = Object.fromEntries(inFolder(folder, entries));
  writeFileSync(join(siteDir, archive), zipSync(content, { level }));
}

/** @type {(folder: string, entries: Entry[]) => Entry[]} */
const inFolder = (folder, entries) => entries.map(([path, bytes]) => [`${folder}/${path}`, bytes]);

/** @type {(file: string) => Entry} */
const entryOf = (file) => [basename(file), readFileSync(file)];

/** @param {string} folder */
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/**
 * Packs the same files as `npm pack`. Calling that would start this build again from inside itself.
 */
function writeTarball() {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const folder = join(buildDir, "package");
  rmSync(folder, { recursive: true, force: true });
  for (const file of ["README.md", "LICENSE", ...manifest.files])
    cpSync(join(root, file), join(folder, file), { recursive: true });
  // Drop the scripts: the package is already built, and npm 12 would warn of a blocked `prepare`.
  const built = { ...manifest, scripts: undefined, devDependencies: undefined };
  writeFileSync(join(folder, "package.json"), JSON.stringify(built, null, 2));
  const file = join(siteDir, "stone-game-iv.tgz");
  createTarball({ file, cwd: buildDir, gzip: true, portable: true, sync: true }, ["package"]);
}

export function writeArchives() {
  const widget = filesIn(libDir).filter((file) => !packageOnly.includes(basename(file)));
  const extras = [join(import.meta.dirname, "example.html"), join(root, "LICENSE")];
  const hosted = [...widget, ...extras].map(entryOf);
  writeZip("stone-game.zip", "stone-game", hosted, 6);
  const tutorial = [...tutorialFiles(), ...inFolder("stone-game", hosted)];
  writeZip("stone-game-tutorial.zip", "tutorial", tutorial, 6);
  // Python is 13.5 MB, so a higher compression level would add seconds to every build.
  writeZip("stone-game-python.zip", "python", filesIn(join(siteDir, "python")).map(entryOf), 1);
  writeTarball();
}

/** In two parts, since some hosts refuse a file over 25 MiB. The large files are compressed already. */
export function writeCppArchives() {
  const compiler = join(siteDir, "cpp", "llvm.core.wasm.gzip");
  const others = filesIn(join(siteDir, "cpp")).filter((file) => file !== compiler);
  writeZip("stone-game-cpp-1.zip", "cpp", [entryOf(compiler)], 0);
  writeZip("stone-game-cpp-2.zip", "cpp", others.map(entryOf), 0);
}
