// Installs the programs that tests run. A test finds one through an environment variable, and is
// skipped without it.
import { join } from "node:path";
import { which } from "../shell.js";
import { condaCanGive, condaEnvironment } from "./conda.js";
import { tryDebianPackages } from "./debian.js";

/**
 * @param {string} name
 * @param {string} condaPackage
 * @returns {Promise<void>}
 */
async function fromConda(name, condaPackage) {
  const setting = `STONE_GAME_${name.toUpperCase()}`;
  if (process.env[setting] || !condaCanGive(name)) return;
  const prefix = await condaEnvironment(name, [condaPackage], "a few hundred MB at most");
  process.env[setting] = join(prefix, "bin", name);
}

/** @returns {Promise<void>} */
export async function installActionlint() {
  if (!which("actionlint")) await fromConda("actionlint", "actionlint");
}

/** @returns {Promise<void>} */
export async function installSiteGenerators() {
  if (!which("mkdocs")) await fromConda("mkdocs", "mkdocs-material");
  if (!which("hugo")) await fromConda("hugo", "hugo");
  // conda-forge's Jekyll is years behind.
  if (!which("jekyll")) await tryDebianPackages(["jekyll"]);
  // Astro and npm 12 need a newer Node than this project does.
  if (parseInt(process.versions.node) < 24) await fromConda("node", "nodejs=24");
}
