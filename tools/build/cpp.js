// Builds the C++ with CMake: to WebAssembly, or natively for the tests and benchmarks.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { buildDir, nativeDir, root, wasmDir } from "../paths.js";
import { heading, run } from "../shell.js";
import { writeLimits } from "./limits.js";

/** @import { Toolchain } from "../setup/toolchain.js" */

/**
 * `--emit-tsd` runs the `tsc` on PATH in Emscripten's own folder, whose old `@types/node` our
 * TypeScript rejects. This puts one first that does not check such files.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
function withTsc(env) {
  const folder = join(buildDir, "bin");
  const script = `#!/bin/sh\nexec "$(dirname "$0")/../../node_modules/.bin/tsc" --skipLibCheck "$@"\n`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "tsc"), script, { mode: 0o755 });
  return { ...env, PATH: [folder, env.PATH].join(delimiter) };
}

/**
 * @param {Toolchain} toolchain
 * @param {string[]} [targets]
 * @returns {Promise<void>}
 */
export async function buildWasm({ tool, env }, targets = ["all"]) {
  const isFirst = !existsSync(join(wasmDir, "build.ninja"));
  heading(`Compiling the C++ engine to WebAssembly${isFirst ? " (a few minutes, once)" : ""}`);
  if (isFirst) {
    await run(tool("emcmake"), [tool("cmake"), "-S", root, "-B", wasmDir, "-G", "Ninja"], { env });
  }
  await run(tool("cmake"), ["--build", wasmDir, "--target", ...targets], { env: withTsc(env) });
  writeLimits();
}

/**
 * Configures a build with the system's compiler, which has the sanitizers' runtimes.
 * @param {Toolchain} toolchain
 * @param {string} [folder]
 * @param {string[]} [options]
 * @returns {Promise<void>}
 */
export async function configureNative({ tool, prefix }, folder = nativeDir, options = []) {
  if (existsSync(join(folder, "build.ninja"))) return;
  await run(tool("cmake"), [
    "-S",
    root,
    "-B",
    folder,
    "-G",
    "Ninja",
    `-DCMAKE_MAKE_PROGRAM=${tool("ninja")}`,
    `-Ddoctest_ROOT=${prefix}`,
    ...options,
  ]);
}
