// Builds the sandbox's pages, and copies the Python and the C++ compiler that two of them run.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../paths.js";
import { clangDir, preparePageCompiler } from "../setup/page-compiler.js";
import { chunksOf } from "./chunks.js";
import { writeNotices } from "./notices.js";
import { target } from "./sources.js";

/** @import { Rolldown } from "vite" */

const check = join(root, "web", "check");
const pyodide = join(root, "node_modules", "pyodide");
/** The files that web/check/python/files.ts asks for. */
export const pythonFiles = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/**
 * @param {string} entry
 * @returns {Promise<Rolldown.OutputChunk>} The module and all that it imports, as one script.
 */
async function bundle(entry) {
  const result = await build({
    configFile: false,
    root: check,
    logLevel: "warn",
    build: {
      target,
      write: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { minify: true } },
    },
  });
  return /** @type {Rolldown.OutputChunk} */ (chunksOf(result)[0]);
}

/**
 * Writes a page for each language with its worker inside, since the page may fetch nothing.
 * @param {string} folder Where the library's script lies.
 * @param {string[]} [languages] The names of files in web/check/workers.
 * @returns {Promise<Rolldown.OutputChunk[]>} The workers.
 */
export async function buildSandboxes(folder, languages = ["javascript", "typescript", "python"]) {
  const page = readFileSync(join(check, "sandbox", "page.html"), "utf8");
  mkdirSync(folder, { recursive: true });
  const workers = [];
  for (const language of languages) {
    const worker = await bundle(join(check, "workers", `${language}.ts`));
    workers.push(worker);
    const json = JSON.stringify(worker.code).replace(/<(?=[/!])/g, "\\u003c");
    writeFileSync(
      join(folder, language === "cpp" ? "cpp/sandbox.html" : `stone-game.sandbox.${language}.html`),
      page.replace(/(?<=id="worker">)/, () => json),
    );
  }
  return workers;
}

/**
 * For the site only: it would make the npm package many times larger.
 * @param {string} folder Where the library's script lies.
 */
export function copyPython(folder) {
  for (const file of pythonFiles) cpSync(join(pyodide, file), join(folder, "python", file));
  cpSync(join(import.meta.dirname, "python-licences"), join(folder, "python"), { recursive: true });
  // Pyodide is built with Emscripten, as our engine is.
  const shared = join(import.meta.dirname, "engine-licences");
  for (const file of readdirSync(shared))
    cpSync(join(shared, file), join(folder, "python", `LICENSE-${file}`));
}

/**
 * Writes the files that web/check/cpp/files.ts asks for. Like Python, they are for the site only.
 * @param {string} folder Where the library's script lies.
 */
export async function buildCpp(folder) {
  const cpp = join(folder, "cpp");
  const filter = (/** @type {string} */ file) => !file.endsWith(".complete");
  cpSync(await preparePageCompiler(), cpp, { recursive: true, filter });
  cpSync(join(clangDir, "bundle.js"), join(cpp, "clang.mjs"));
  for (const file of readdirSync(clangDir).filter((name) => /core\d\.wasm$/.test(name)))
    cpSync(join(clangDir, file), join(cpp, file));
  cpSync(join(import.meta.dirname, "cpp-licences"), cpp, { recursive: true });
  writeNotices(cpp, await buildSandboxes(folder, ["cpp"]));
}
