// Keeps each tool that the set-up downloads in a folder of the user's cache.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDir } from "../paths.js";

/** @param {string} name */
export const isCached = (name) => existsSync(join(cacheDir, name, ".complete"));

/**
 * Creates the folder unless it is there. A folder from an interrupted run is created again.
 * @param {string} name
 * @param {(folder: string) => Promise<void>} make
 * @returns {Promise<string>}
 */
export async function cachedFolder(name, make) {
  const folder = join(cacheDir, name);
  if (isCached(name)) return folder;
  rmSync(folder, { recursive: true, force: true });
  await make(folder);
  writeFileSync(join(folder, ".complete"), "");
  return folder;
}
