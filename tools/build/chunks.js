// The names of the library's chunks, and the list of them that its loader needs.
import { readdirSync } from "node:fs";
import { basename, parse } from "node:path";
import { libDir } from "../paths.js";
import { TaskError } from "../shell.js";

/** @import { Rolldown } from "vite" */

/**
 * @param {unknown} result What Vite's `build` gives.
 * @returns {Rolldown.OutputChunk[]} The entry first.
 */
export function chunksOf(result) {
  return /** @type {Rolldown.RolldownOutput[]} */ ([result].flat())
    .flatMap(({ output }) => output)
    .filter((file) => file.type === "chunk");
}

/**
 * The chunk of a view or a game is named after its folder, and any other after its file.
 * @param {{ facadeModuleId?: string | null, name: string }} chunk
 */
export function chunkName({ facadeModuleId, name }) {
  // A shared chunk such as play.en must not pass for a translation, which only its language needs.
  if (!facadeModuleId) return name.replaceAll(".", "-");
  const module = parse(facadeModuleId.replace(/\?.*/, ""));
  return ["view", "game"].includes(module.name) ? basename(module.dir) : module.name;
}

/**
 * stone-game.play.js for stone-game.play.0123abcd.js.
 * @param {string} file
 */
export const withoutHash = (file) => file.replace(/\.[0-9a-f]{8}(?=\.\w+$)/, "");

/**
 * The hashed name of a library file, given its plain name. The library must be built first.
 * @param {string} name
 */
export function builtName(name) {
  const [file, ...others] = readdirSync(libDir).filter((each) => withoutHash(each) === name);
  if (!file || others.length > 0) throw new TaskError(`The library has no single ${name}.`);
  return file;
}

/**
 * A chunk's file, followed by every file that it imports, directly or not, except the entry files.
 * @param {string} file
 * @param {Record<string, Pick<Rolldown.RenderedChunk, "imports" | "isEntry">>} chunks By file.
 */
export function withImports(file, chunks) {
  const files = new Set([file]);
  // Iterating over a set also visits the items that are added during the loop.
  for (const each of files)
    for (const imported of chunks[each]?.imports ?? [])
      if (!chunks[imported]?.isEntry) files.add(imported);
  return [...files];
}

/**
 * A retry imports a chunk under a new URL, and takes its exports for those of the lazy module. So the
 * chunk must stand for that module alone, and no other chunk may import it under the old URL.
 * @param {string[]} lazyModules
 * @param {Rolldown.RenderedChunk[]} chunks
 * @returns {Map<string, Rolldown.RenderedChunk>} By the name that `loadChunk` is given.
 */
function lazyChunks(lazyModules, chunks) {
  const imported = chunks.flatMap(({ imports }) => imports);
  const byName = new Map();
  for (const id of lazyModules) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.includes(id));
    // Only dead code imports it.
    if (!chunk) continue;
    if (chunk.facadeModuleId !== id || imported.includes(chunk.fileName))
      throw new TaskError(
        `${id} is loaded lazily, but is not a chunk of its own. Move what other modules import from it to another file.`,
      );
    const name = chunkName(chunk);
    if (byName.has(name)) throw new TaskError(`Two lazy modules are named "${name}".`);
    byName.set(name, chunk);
  }
  return byName;
}

/**
 * Defines `import.meta.env.CHUNK_FILES`, so that web/engine/chunks.ts can name a lazy chunk that
 * failed to load, and fetch it again. The bundler fills in the hashes after this plugin has run.
 * All chunks lie in the loader's own folder.
 * @returns {import("vite").Plugin}
 */
export function chunkFiles() {
  const placeholder = "__CHUNK_FILES__";
  return {
    name: "chunk-files",
    config: () => ({
      define: { "import.meta.env.CHUNK_FILES": placeholder },
      build: {
        // Or else a lazy chunk would also hold what it shares with the chunks that it loads.
        rolldownOptions: {
          experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } },
        },
      },
    }),
    renderChunk(code, _chunk, _options, { chunks }) {
      if (!code.includes(placeholder)) return null;
      const lazyModules = [...this.getModuleIds()].filter(
        (id) => this.getModuleInfo(id)?.dynamicImporters.length,
      );
      const files = Array.from(lazyChunks(lazyModules, Object.values(chunks)), ([name, chunk]) => [
        name,
        withImports(chunk.fileName, chunks).map((file) => basename(file)),
      ]);
      return code.replaceAll(placeholder, `(${JSON.stringify(Object.fromEntries(files))})`);
    },
  };
}

/**
 * Tells users' bundlers to leave the loader's computed import alone. The minifier drops such comments.
 * @returns {import("vite").Plugin}
 */
export function markComputedImports() {
  return {
    name: "mark-computed-imports",
    generateBundle(_options, files) {
      for (const file of Object.values(files)) {
        if (file.type === "chunk")
          file.code = file.code.replace(
            /\bimport\((?![`"'])/g,
            "$&/*webpackIgnore:true*//*@vite-ignore*/",
          );
      }
    },
  };
}
