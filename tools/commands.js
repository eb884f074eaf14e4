// Every npm script. This imports no package until it has installed them, so it works on a fresh clone.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildWasm, configureNative } from "./build/cpp.js";
import { format, lint, testNative } from "./checks.js";
import { buildDir, siteDir } from "./paths.js";
import { installChromium, installOtherEngines } from "./setup/browsers.js";
import { installPackages } from "./setup/packages.js";
import { askToInstall, missingOf, refuseNativeWindows } from "./setup/programs.js";
import { installActionlint, installSiteGenerators } from "./setup/test-programs.js";
import { planToolchain } from "./setup/toolchain.js";
import { heading, run, runPackage, TaskError } from "./shell.js";

/** @import { Toolchain } from "./setup/toolchain.js" */

const {
  values: flags,
  positionals: [command = "", ...rest],
} = parseArgs({
  allowPositionals: true,
  options: {
    host: { type: "boolean" },
    port: { type: "string" },
    "all-browsers": { type: "boolean" },
  },
});

/** @returns {Promise<Toolchain>} */
async function setUp() {
  // Report everything that the user must install before downloading anything.
  refuseNativeWindows();
  if (["test", "lint"].includes(command)) askToInstall(missingOf(["git", "c++"]));
  const installToolchain = planToolchain({ linting: ["test", "lint", "format"].includes(command) });
  // During `prepare`, npm has just installed them itself.
  if (command !== "prepare") await installPackages();
  return installToolchain();
}

/** @param {Toolchain} toolchain */
async function buildAll(toolchain) {
  await buildWasm(toolchain);
  // An install from a git URL gets only the package, which has no C++ compiler.
  await (await import("./build/web.js")).buildWeb({ withCpp: command !== "prepare" });
}

/** @returns {Promise<Toolchain>} */
async function build() {
  const toolchain = await setUp();
  await buildAll(toolchain);
  return toolchain;
}

const browserTests = ["test", "--config", "tests/browser/playwright.config.js"];

/** @type {Record<string, () => Promise<unknown>>} */
const commands = {
  build,
  // npm 10 runs `prepare` even when told to run no scripts.
  prepare: async () => process.env.npm_config_ignore_scripts === "true" || build(),

  async start() {
    await build();
    const { serveSite } = await import("./serve.js");
    const address = { host: flags.host ?? "localhost", port: Number(flags.port ?? 4173) };
    const server = await serveSite(siteDir, address);
    heading("Serving the site. Ctrl+C stops it.");
    server.printUrls();
  },

  async size() {
    await build();
    const { sizeLimitConfig } = await import("./build/size.js");
    await runPackage("size-limit", ["--config", sizeLimitConfig]);
  },

  format: async () => format(await setUp()),

  async lint() {
    const toolchain = await setUp();
    await buildWasm(toolchain);
    await lint(toolchain);
  },

  async test() {
    const toolchain = await setUp();
    await installChromium();
    if (flags["all-browsers"]) await installOtherEngines();
    await installActionlint();
    await configureNative(toolchain);
    // Bundling and the C++ tests each use one core for long stretches, so they run side by side.
    const results = await Promise.allSettled([
      testNative(toolchain),
      buildAll(toolchain).then(() => lint(toolchain)),
    ]);
    for (const result of results) if (result.status === "rejected") throw result.reason;
    heading("Unit and package tests");
    await runPackage("vitest", ["run", "--config", "tests/vitest.config.js", "--project", "quick"]);
    heading("Browser tests");
    await runPackage("playwright", [...browserTests, "--grep-invert", "@slow"]);
  },

  async "test-slow"() {
    await build();
    await installChromium();
    await installSiteGenerators();
    await runPackage("vitest", [
      "run",
      "--config",
      "tests/vitest.config.js",
      "--project",
      "slow",
      "--passWithNoTests",
      ...rest,
    ]);
    await runPackage("playwright", [
      ...browserTests,
      "--grep",
      "@slow",
      "--pass-with-no-tests",
      ...rest,
    ]);
  },

  async bench() {
    await buildWasm(await build(), ["baselines"]);
    await installChromium();
    await run(process.execPath, ["tests/bench/bench.js", ...rest]);
  },

  async pictures() {
    await build();
    await installChromium();
    await (await import("./pictures.js")).makePictures();
  },

  async fuzz() {
    const toolchain = await setUp();
    const folder = join(buildDir, "fuzz");
    const corpus = join(folder, "corpus");
    await configureNative(toolchain, folder, ["-DCMAKE_CXX_COMPILER=clang++"]);
    await run(toolchain.tool("cmake"), ["--build", folder, "--target", "move_set_fuzzer"]);
    mkdirSync(corpus, { recursive: true });
    await run(join(folder, "tests", "cpp", "move_set_fuzzer"), [
      `-max_total_time=${rest[0] ?? "180"}`,
      "-timeout=2",
      `-artifact_prefix=${folder}/`,
      corpus,
    ]);
  },
};

try {
  const task = commands[command];
  if (!task) throw new TaskError(`Use one of: ${Object.keys(commands).join(", ")}`);
  await task();
} catch (error) {
  console.error(error instanceof TaskError ? `\n${error.message}` : error);
  process.exit(1);
}
