// Runs the formatters, the linters and the native C++ tests.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { configureNative } from "./build/cpp.js";
import { nativeDir, root } from "./paths.js";
import { heading, run, runPackage } from "./shell.js";

/** @import { Toolchain } from "./setup/toolchain.js" */

/** @param {string[]} patterns */
function sources(...patterns) {
  const files = execFileSync(
    "git",
    ["ls-files", "--cached", "--others", "--exclude-standard", ...patterns],
    { cwd: root, encoding: "utf8" },
  );
  return files.split("\n").filter((file) => file && existsSync(join(root, file)));
}

/**
 * @param {Toolchain} toolchain
 * @returns {Promise<void>}
 */
export async function format({ tool }) {
  await run(tool("clang-format"), ["-i", ...sources("*.cpp", "*.hpp", "*.java")]);
  await runPackage("prettier", ["--write", "--log-level=warn", "."]);
}

/**
 * Emscripten's headers serve for every file: the bindings need them, and the rest is portable.
 * @param {Toolchain} toolchain
 * @returns {Promise<void>}
 */
async function tidy({ tool, env, prefix }) {
  const sysroot = join(
    execFileSync(tool("em-config"), ["CACHE"], { env, encoding: "utf8" }).trim(),
    "sysroot",
  );
  const flags = [
    "-std=c++20",
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${sysroot}`,
    "-Icpp",
    `-I${join(nativeDir, "generated")}`,
    ...[join(sysroot, "include", "compat"), join(nativeDir, "_deps", "doctest-src")].flatMap(
      (folder) => ["-isystem", folder],
    ),
    "-idirafter",
    join(prefix, "include"),
  ];
  // clang-tidy spends nearly all its time on the standard library, once for each translation unit,
  // so files are merged into a few units. A unit uses its first file's .clang-tidy, and cpp/related
  // has its own. main.cpp is left out, since it is only doctest.
  const units = [
    sources("cpp/*.cpp", "tests/*.cpp", ":!cpp/related", ":!tests/cpp"),
    sources("cpp/related/*.cpp"),
    sources("tests/cpp/*.cpp", ":!tests/cpp/main.cpp"),
  ];
  await Promise.all(
    units.map(([first = "", ...others]) => {
      const included = others.flatMap((file) => ["-include", file]);
      return run(tool("clang-tidy"), ["--quiet", first, "--", ...flags, ...included], {
        stdio: ["ignore", "inherit", "ignore"],
      });
    }),
  );
}

/**
 * Needs the built engine, whose types the source uses.
 * @param {Toolchain} toolchain
 * @returns {Promise<void>}
 */
export async function lint(toolchain) {
  heading("clang-format, clang-tidy, Prettier, tsc, ESLint, the import rules and knip");
  await Promise.all([
    run(toolchain.tool("clang-format"), [
      "--dry-run",
      "--Werror",
      ...sources("*.cpp", "*.hpp", "*.java"),
    ]),
    runPackage("prettier", ["--check", "--log-level=warn", "."]),
    runPackage("tsc", ["-p", "web"]),
    runPackage("tsc", ["-p", "web/site/offline/service-worker"]),
    runPackage("tsc", ["-p", "tools"]),
    runPackage("eslint", ["--max-warnings=0", "."]),
    runPackage("depcruise", ["web"]),
    runPackage("knip", []),
    configureNative(toolchain).then(() => tidy(toolchain)),
  ]);
}

/**
 * @param {Toolchain} toolchain
 * @returns {Promise<void>}
 */
export async function testNative(toolchain) {
  heading("C++ tests, under ASan and UBSan");
  await configureNative(toolchain);
  await run(toolchain.tool("cmake"), ["--build", nativeDir]);
  await run(join(nativeDir, "tests", "cpp", "stones_test"), []);
}
