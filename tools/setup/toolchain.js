// Gets the pinned Emscripten: the user's copy, else conda-forge's, else the official emsdk.
import { execFileSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { heading, locate, run, TaskError, which } from "../shell.js";
import { cachedFolder, isCached } from "./cache.js";
import { condaCanGive, condaEnvironment } from "./conda.js";
import { hasPip, pipEnvironment } from "./pip.js";
import { askToInstall, missingOf } from "./programs.js";

const version = "3.1.58";
const emsdkName = `emsdk-${version}`;
const buildTools = ["cmake", "ninja", "doctest", "clang-tools=19"];
const advice = `Install micromamba (or mamba, or conda) and run this again: it then fetches all it needs.
Or install Emscripten ${version}, CMake 3.20+ and Ninja yourself, and set STONE_GAME_EMSCRIPTEN to the
folder that holds emcc. The tests also need clang-format and clang-tidy 19.`;

/**
 * @typedef {object} Toolchain
 * @property {NodeJS.ProcessEnv} env For Emscripten alone: it may put another Node on PATH.
 * @property {(name: string) => string} tool The path of a program, or an error that says what to install.
 * @property {string} prefix Where CMake may find doctest.
 */

/** @typedef {() => Promise<string[]>} Plan Downloads programs, and gives the folders that hold them. */

/** @param {string} environment */
const programsIn = (environment) => [join(environment, "bin")];

/** @returns {Promise<string>} The folder that holds emcc. */
async function installEmsdk() {
  const emsdk = await cachedFolder(emsdkName, async (folder) => {
    heading(`Downloading Emscripten ${version} with the official emsdk (once) into ${folder}`);
    // The newest emsdk needs a newer Python than macOS has.
    const tag = ["--depth=1", `--branch=${version}`, "--config=advice.detachedHead=false"];
    await run("git", ["clone", ...tag, "https://github.com/emscripten-core/emsdk.git", folder]);
    await run(join(folder, "emsdk"), ["install", version]);
    await run(join(folder, "emsdk"), ["activate", version]);
  }).catch((error) => {
    throw new TaskError(`Could not get Emscripten: ${error.message}\n${advice}`);
  });
  return join(emsdk, "upstream", "emscripten");
}

/**
 * CMake and Ninja, for an Emscripten that comes without them.
 * @param {boolean} linting
 * @returns {Plan}
 */
function planBuildTools(linting) {
  const missing = missingOf(["cmake", "ninja"]);
  const lacksLinters = linting && !(which("clang-format") && which("clang-tidy"));
  if (missing.length === 0 && !lacksLinters) return async () => [];
  if (condaCanGive("build-tools"))
    return () => condaEnvironment("build-tools", buildTools, "about 1 GB").then(programsIn);
  if (lacksLinters) throw new TaskError(`Missing: clang-format and clang-tidy.\n${advice}`);
  if (!hasPip()) askToInstall(missing);
  return () => pipEnvironment("cmake-and-ninja", ["cmake", "ninja"]).then(programsIn);
}

/**
 * @param {boolean} linting
 * @returns {Plan}
 */
function planEmsdk(linting) {
  // On Linux, emsdk needs xz to unpack its downloads.
  const missing = missingOf(
    process.platform === "linux" ? ["git", "python3", "xz"] : ["git", "python3"],
  );
  if (missing.length > 0) askToInstall([...missing, ...missingOf(["cmake", "ninja"])]);
  const installBuildTools = planBuildTools(linting);
  return async () => {
    // Install the small tools first, so that a failure comes before the long download.
    const tools = await installBuildTools();
    return [await installEmsdk(), ...tools];
  };
}

/**
 * @param {boolean} linting
 * @returns {Plan}
 */
function planEmscripten(linting) {
  const own = process.env.STONE_GAME_EMSCRIPTEN;
  if (own) {
    const installBuildTools = which("cmake", own) ? async () => [] : planBuildTools(linting);
    return async () => [own, ...(await installBuildTools())];
  }
  const name = `emscripten-${version}`;
  if (!condaCanGive(name) || isCached(emsdkName)) return planEmsdk(linting);
  return () =>
    condaEnvironment(name, [`emscripten=${version}`, ...buildTools], "about 2 GB on disk").then(
      programsIn,
      () => {
        heading("conda-forge gave no Emscripten (it has none for Linux on Arm), so emsdk is next");
        return planEmsdk(linting)();
      },
    );
}

/**
 * @param {string[]} folders Emscripten's first.
 * @returns {Toolchain}
 */
function toolchainIn(folders) {
  const [folder = ""] = folders;
  const emcc = locate("emcc", folder);
  if (!emcc) throw new TaskError(`There is no emcc in ${folder}.\n${advice}`);
  const env = { ...process.env, PATH: [...folders, process.env.PATH].join(delimiter) };
  const found = execFileSync(emcc, ["-dumpversion"], { env, encoding: "utf8" }).trim();
  if (!found.startsWith(version)) {
    throw new TaskError(`${emcc} is Emscripten ${found}, not ${version}.\n${advice}`);
  }
  return {
    env,
    prefix: join(folders.at(-1) ?? folder, ".."),
    tool(name) {
      const path = locate(name, env.PATH);
      if (!path) throw new TaskError(`${name} was not found.\n${advice}`);
      return path;
    },
  };
}

/**
 * Fails now if the machine lacks a program that cannot be downloaded. Returns the function that
 * installs the toolchain.
 * @param {{ linting: boolean }} needs
 * @returns {() => Promise<Toolchain>} Installs it.
 */
export function planToolchain({ linting }) {
  const install = planEmscripten(linting);
  return async () => toolchainIn(await install());
}
