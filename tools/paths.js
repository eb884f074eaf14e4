import { homedir } from "node:os";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "..");
export const buildDir = join(root, ".build");
export const wasmDir = join(buildDir, "wasm");
export const nativeDir = join(buildDir, "native");
export const libDir = join(root, "dist", "lib");
export const siteDir = join(root, "dist", "site");

/** Outside the checkout, so that every clone shares one toolchain and its system libraries. */
export const cacheDir = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "stone-game-iv",
);
