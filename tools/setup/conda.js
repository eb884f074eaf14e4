import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDir } from "../paths.js";
import { heading, run, which } from "../shell.js";

/**
 * Finds or creates a conda-forge environment in the user's cache.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} size What to tell the user about the download.
 * @returns {Promise<string | undefined>} Its folder, or nothing on a machine without conda.
 */
export async function condaEnvironment(name, packages, size) {
  const prefix = join(cacheDir, name);
  const complete = join(prefix, ".complete");
  if (existsSync(complete)) return prefix;
  const manager = which("micromamba") ?? which("mamba") ?? which("conda");
  if (!manager) return undefined;
  heading(`Downloading ${packages.join(" ")} from conda-forge (${size}, once) into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  await run(manager, [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "--override-channels",
    "--channel",
    "conda-forge",
    ...packages,
  ]);
  writeFileSync(complete, "");
  return prefix;
}
