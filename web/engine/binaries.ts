// Loads the WebAssembly binaries. The bundler gives each an address: that of a file, or a data URL
// in the standalone script and in the build for other bundlers.
import { loadChunk } from "./chunks.js";
import { download } from "./download.js";
import { inlinedBytes, once, withExports } from "./files.js";

/** Compiles from bytes and not from a stream, so that the server's MIME type does not matter. */
async function compile(bytes: BufferSource): Promise<WebAssembly.Module> {
  const module = await WebAssembly.compile(bytes);
  withExports(WebAssembly.Module.exports(module));
  return module;
}

/** Downloads and compiles a binary once, however many engines use it. */
export function loadBinary(url: string): Promise<WebAssembly.Module> {
  return once(url, () => {
    const bytes = inlinedBytes(url);
    if (bytes) return compile(bytes);
    return download(new URL(url), { read: compile, ifMissing: "load-outdated" });
  });
}

/**
 * A user's bundler gets each binary as a lazy chunk, which keeps it out of its main script. Call this
 * only if `import.meta.env.FOR_BUNDLERS`, so that other builds drop the `import()`.
 */
export async function loadBinaryChunk(
  name: string,
  load: () => Promise<{ default: string }>,
): Promise<WebAssembly.Module> {
  return loadBinary((await loadChunk(`${name}-binary`, load)).default);
}
