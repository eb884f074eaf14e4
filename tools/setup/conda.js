import { heading, run, which } from "../shell.js";
import { cachedFolder, isCached } from "./cache.js";

const manager = () => which("micromamba") ?? which("mamba") ?? which("conda");

/**
 * Whether the named conda environment already exists, or can be created.
 * @param {string} name
 */
export const condaCanGive = (name) => isCached(name) || manager() !== undefined;

/**
 * Finds or creates a conda-forge environment in the user's cache.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} size What to tell the user about the download.
 * @returns {Promise<string>} Its folder.
 */
export function condaEnvironment(name, packages, size) {
  return cachedFolder(name, async (prefix) => {
    heading(`Downloading ${packages.join(" ")} from conda-forge (${size}, once) into ${prefix}`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    const options = ["--yes", "--quiet", "--prefix", prefix, ...channel];
    await run(manager() ?? "micromamba", ["create", ...options, ...packages]);
  });
}
