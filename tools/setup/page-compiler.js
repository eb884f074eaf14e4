// Prepares the large files of the compiler that runs a learner's C++ in the page.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { create, extract } from "tar";
import { root } from "../paths.js";
import { heading } from "../shell.js";
import { cachedFolder } from "./cache.js";

export const clangDir = join(root, "node_modules", "@yowasp", "clang", "gen");

/** Clang's headers for other processors and languages, and the library's for C++03. */
const unusedHeader =
  /^include\/(\w*intrin\w*\.h|(altivec|arm|hexagon|hvx|opencl|riscv|__clang_|velintrin)[\w-]*\.h|(cuda|openmp|ppc|zos|llvm_libc)_wrappers|sanitizer|c\+\+\/v1\/__cxx03)/;

/** @param {string} name */
const readSource = (name) => readFileSync(join(root, "web", "check", "cpp", name), "utf8");

/**
 * @param {string} prelude
 * @param {string[]} flags A precompiled header fits only code that is compiled with the same.
 */
async function precompile(prelude, flags) {
  const { commands, runLLVM } = await import("@yowasp/clang");
  // Loads the compiler, which would otherwise print its progress.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const own = ["-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
  const files = await commands["clang++"](
    [...flags, ...own, "-xc++-header", "prelude.hpp", "-o", "prelude.pch"],
    { "prelude.hpp": prelude },
  );
  return /** @type {Uint8Array} */ (files?.["prelude.pch"]);
}

/**
 * The headers and libraries, without those that no solution can use.
 * @param {string} folder For its temporary files.
 */
function trimmedLibrary(folder) {
  const [cwd, file] = [join(folder, "unpacked"), join(folder, "library.tar")];
  mkdirSync(cwd);
  const filter = (/** @type {string} */ path) => !unusedHeader.test(path);
  extract({ file: join(clangDir, "llvm-resources.tar"), cwd, filter, sync: true });
  create(
    {
      ...{ file, cwd, portable: true, noMtime: true, sync: true },
      // The compiler's reader of archives takes no slash after a folder's name.
      onWriteEntry: (entry) => (entry.path = entry.path.replace(/\/$/, "")),
    },
    readdirSync(cwd),
  );
  const library = readFileSync(file);
  for (const path of [cwd, file]) rmSync(path, { recursive: true });
  return library;
}

/** @returns {Promise<string>} The folder that holds them, each gzipped. */
export function preparePageCompiler() {
  const [prelude, flags] = [readSource("prelude.hpp"), readSource("compile_flags.txt")];
  const { version } = JSON.parse(readFileSync(join(clangDir, "..", "package.json"), "utf8"));
  const recipe = createHash("sha256").update(prelude + flags + unusedHeader.source);
  return cachedFolder(`clang-${version}-${recipe.digest("hex").slice(0, 8)}`, async (folder) => {
    heading("Precompiling the C++ headers for the check view. This happens once.");
    mkdirSync(folder, { recursive: true });
    const files = {
      "llvm.core.wasm": readFileSync(join(clangDir, "llvm.core.wasm")),
      "llvm-resources.tar": trimmedLibrary(folder),
      "prelude.pch": await precompile(prelude, flags.trim().split("\n")),
    };
    // Not ".gz", which some servers send as an encoding that the browser undoes.
    for (const [name, bytes] of Object.entries(files))
      writeFileSync(join(folder, `${name}.gzip`), gzipSync(bytes));
  });
}
