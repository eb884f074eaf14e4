// The settings that all web bundles share: the target browsers, and how imports are resolved.
import { join } from "node:path";
import { buildDir, root, wasmDir } from "../paths.js";

/** @typedef {"inline" | "no-inline"} Assets Whether `?url` gives a data URL or a file's address. */

/** The oldest browsers that we support. docs/embedding.md gives the reason for each. */
export const target = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

export const web = join(root, "web");

/**
 * @param {Assets} [assets] For the binaries and the worker's script.
 * @returns {import("vite").Alias[]}
 */
export function aliases(assets = "no-inline") {
  return Object.entries({ "@wasm": wasmDir, "@build": buildDir }).flatMap(([name, folder]) => [
    { find: new RegExp(`^${name}(/.+\\?url)$`), replacement: `${folder}$1&${assets}` },
    { find: name, replacement: folder },
  ]);
}
