// A machine with few programs and an empty cache. Local stand-ins answer for every download.
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { onTestFinished } from "vitest";
import { root } from "../../tools/paths.js";
import { which } from "../../tools/shell.js";
import { Consumer } from "./consumer.js";

/** Past any version manager's wrapper, which needs the rest of PATH. */
const python = () =>
  execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();

export class FreshMachine extends Consumer {
  cache = join(this.folder, "cache", "stone-game-iv");
  env = {
    HOME: this.folder,
    PATH: join(this.folder, "bin"),
    XDG_CACHE_HOME: join(this.folder, "cache"),
    PIP_NO_INDEX: "1",
    PIP_FIND_LINKS: join(this.folder, "wheels"),
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(join(this.folder, "emsdk"))}.insteadOf`,
    GIT_CONFIG_VALUE_0: "https://github.com/emscripten-core/emsdk.git",
  };

  /** `programs` are this machine's own, and all that is on PATH. */
  constructor(programs = []) {
    super();
    onTestFinished(() => this.remove());
    mkdirSync(this.env.PATH);
    for (const name of programs)
      symlinkSync(name === "python3" ? python() : which(name), join(this.env.PATH, name));
  }

  script(path, text) {
    this.write({ [path]: `#!/bin/sh\nPATH=/usr/bin:/bin\n${text}\n` });
    chmodSync(join(this.folder, path), 0o755);
  }

  /** An emsdk that works at the pinned tag and not at its head. Its emcc only knows its version. */
  offerEmsdk() {
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    const git = (...args) =>
      execFileSync("git", [...identity, "-C", join(this.folder, "emsdk"), ...args]);
    this.script("emsdk/emcc", "echo 3.1.58");
    this.script(
      "emsdk/emsdk",
      `cd "$(dirname "$0")"; mkdir -p upstream/emscripten; cp emcc upstream/emscripten`,
    );
    git("init", "--quiet");
    git("add", ".");
    git("commit", "--message=Pinned");
    git("tag", "3.1.58");
    this.script("emsdk/emsdk", "echo 'needs Python 3.10' >&2; exit 1");
    git("commit", "--all", "--message=Head");
  }

  /** A wheel that installs an empty program of its own name. */
  offerWheel(name) {
    const files = {
      [`${name}-1.0.data/scripts/${name}`]: "#!/bin/sh\n",
      [`${name}-1.0.dist-info/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: 1.0\n`,
      [`${name}-1.0.dist-info/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
      [`${name}-1.0.dist-info/RECORD`]: "",
    };
    const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
    this.write({ [`wheels/${name}-1.0-py3-none-any.whl`]: zipSync(Object.fromEntries(entries)) });
  }

  #node(args) {
    const options = { cwd: root, env: this.env, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    return { status, output: stdout + stderr };
  }

  /** Runs one of the npm scripts. */
  npmRun(command, platform = "linux") {
    const pretend = `Object.defineProperty(process, "platform", { value: "${platform}" })`;
    return this.#node(["--import", `data:text/javascript,${pretend}`, "tools/run.js", command]);
  }

  /** Runs a module as root would. Its imports are relative to the project. */
  evaluate(source) {
    return this.#node(["--input-type=module", "--eval", `process.getuid = () => 0; ${source}`]);
  }

  /** Installs the toolchain, and prints where its programs are. */
  setUp() {
    return this.evaluate(`
      import { planToolchain } from "./tools/setup/toolchain.js";
      const { tool } = await planToolchain({ linting: false })();
      for (const name of ["emcc", "cmake", "ninja"]) console.log(tool(name));`);
  }
}
