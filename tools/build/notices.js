// Writes THIRD-PARTY-NOTICES from the modules that really went into the bundles.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../paths.js";
import { TaskError } from "../shell.js";

/** @import { Rolldown } from "vite" */
/** @typedef {{ title: string, source: string, text: string }} Notice */

/**
 * The third-party code inside the engine's binaries and glue. The licence texts are those of the
 * pinned Emscripten.
 */
const engineParts = [
  { title: "Emscripten's runtime, Embind and emmalloc (MIT or NCSA)", file: "emscripten.txt" },
  { title: "musl, the C library (MIT)", file: "musl.txt" },
  { title: "LLVM's C++ library and runtime (Apache-2.0 WITH LLVM-exception)", file: "llvm.txt" },
];

/** @returns {Notice[]} */
function engineNotices() {
  return engineParts.map(({ title, file }) => ({
    title,
    source: "https://github.com/emscripten-core/emscripten",
    text: readFileSync(join(import.meta.dirname, "engine-licences", file), "utf8"),
  }));
}

/**
 * A package with no licence file may have its licence at the head of its script.
 * @param {string} folder
 * @param {string} script
 */
function licenceIn(folder, script) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), "utf8");
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length > 0) return files.map(read).join("\n");
  const head = /^(\/\/.*\n)+/.exec(read(script))?.[0].replace(/^\/\/ ?/gm, "");
  if (!head?.includes("Permission is hereby granted"))
    throw new TaskError(`${folder} is bundled, but has no licence.`);
  return head;
}

/**
 * @param {string} folder An installed package's.
 * @returns {Notice}
 */
function packageNotice(folder) {
  const { name, version, license, repository, main } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const source = String(repository?.url ?? repository ?? `the npm package ${name}`)
    .replace(/^git\+|\.git$/g, "")
    .replace(/^(github:)?([\w-]+\/[\w.-]+)$/, "https://github.com/$2");
  return {
    title: `${name} ${version} (${license})`,
    source,
    text: licenceIn(folder, main),
  };
}

/** @param {Rolldown.OutputChunk[]} chunks */
function noticesFor(chunks) {
  const packages = chunks
    .flatMap(({ moduleIds }) => moduleIds)
    .flatMap((id) => /^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  const notices = [...[...new Set(packages)].sort().map(packageNotice), ...engineNotices()];
  const sections = notices.map(
    ({ title, source, text }) =>
      `${"=".repeat(80)}\n${title}\nSource: ${source}\n\n${text.trim()}\n`,
  );
  const lead = "Stone Game IV includes the software below, each under its own licence.\n";
  return [lead, ...sections].join("\n");
}

/**
 * @param {string} folder
 * @param {Rolldown.OutputChunk[]} chunks All the scripts that the folder holds.
 */
export function writeNotices(folder, chunks) {
  writeFileSync(join(folder, "THIRD-PARTY-NOTICES"), noticesFor(chunks));
}

/**
 * Writes the notices that the builder puts inside its single HTML file, which is shared without any
 * licence files.
 * @param {string} folder
 * @param {Rolldown.OutputChunk[]} element The element's scripts, which the standalone script joins.
 */
export function writeStandaloneNotices(folder, element) {
  const own = readFileSync(join(root, "LICENSE"), "utf8");
  writeFileSync(
    join(folder, "stone-game.standalone.LICENSE.txt"),
    `${own}\n${noticesFor(element)}`,
  );
}
