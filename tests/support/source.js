// Playwright cannot import source that finds files with `import.meta.glob`. Vite can.
import { join } from "node:path";
import { runnerImport } from "vite";
import { aliases, web } from "../../tools/build/sources.js";

/** `path` is in web/. */
export async function importSource(path) {
  const config = { root: web, logLevel: "warn", resolve: { alias: aliases() } };
  return (await runnerImport(join(web, path), config)).module;
}
