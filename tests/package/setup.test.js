// What the commands say on a machine that lacks something.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { browsers } from "../../tools/setup/browsers.js";
import { FreshMachine } from "../support/fresh-machine.js";

function expectRefusal(machine, { status, output }, advice) {
  expect(output).toContain(advice);
  expect(output).not.toContain("Downloading");
  expect([status, existsSync(machine.cache)]).toEqual([1, false]);
}

test.each([
  ["start", "linux", "sudo apt-get install git python3 xz-utils cmake ninja-build\n"],
  ["start", "darwin", "  xcode-select --install\n  brew install cmake\n  brew install ninja\n"],
  ["start", "win32", "wsl --install"],
  ["test", "linux", "sudo apt-get install git g++\n"],
])("with only Node, `npm %s` on %s says what to run", (command, platform, advice) => {
  const machine = new FreshMachine();
  expectRefusal(machine, machine.npmRun(command, platform), advice);
});

test("where Python has no pip, CMake and Ninja are asked for before any download", () => {
  const machine = new FreshMachine(["git"]);
  machine.script("bin/xz", "");
  machine.script("bin/python3", `[ "$1" = --version ]`);
  expectRefusal(machine, machine.npmRun("start"), "sudo apt-get install cmake ninja-build\n");
  expectRefusal(machine, machine.npmRun("format"), "Missing: clang-format and clang-tidy");
});

test("a program that only says what to install counts as missing", () => {
  const machine = new FreshMachine(["git"]);
  for (const name of ["javac", "c++"]) machine.script(`bin/${name}`, "echo 'Install me'; exit 1");
  const { output } = machine.evaluate(`
    import { which } from "./tools/shell.js";
    console.log(["git", "javac"].filter((name) => which(name)).join());`);
  expect(output).toBe("git\n");
  expectRefusal(machine, machine.npmRun("test"), "sudo apt-get install g++\n");
});

/** Its apt knows none of Debian's browsers. */
function ubuntu() {
  const machine = new FreshMachine();
  machine.script("bin/apt-get", `case "$*" in *install*) exit 100;; update*) echo updated;; esac`);
  return machine;
}

test("as root on Ubuntu, an installed browser is used, and apt is not asked", () => {
  const machine = ubuntu();
  machine.script("bin/chromium-browser", "echo 'Install the snap'; exit 1");
  machine.script("bin/google-chrome", "");
  const result = machine.evaluate(`
    import { browsers, installChromium } from "./tools/setup/browsers.js";
    await installChromium();
    console.log(browsers.chromium());`);
  expect(result).toEqual({ status: 0, output: `${join(machine.env.PATH, "google-chrome")}\n` });
});

test("a package that apt lacks is no failure, so that another source can be tried", () => {
  const result = ubuntu().evaluate(`
    import { tryDebianPackages } from "./tools/setup/debian.js";
    console.log(await tryDebianPackages(["chromium-headless-shell"]));`);
  expect(result).toEqual({ status: 0, output: "updated\nfalse\n" });
});

test("a Firefox that can read only its snap's folder starts", ({ skip }) => {
  const installed = browsers.firefox();
  skip(!installed, "firefox is not installed");
  const machine = new FreshMachine();
  const snapFolder = join(machine.folder, "snap", "firefox", "common");
  // A real snap cannot read this stand-in's folder.
  skip(existsSync("/snap/bin/firefox"), "the other Firefox tests already use the snap");
  mkdirSync(snapFolder, { recursive: true });
  machine.script(
    "bin/firefox",
    `case "$*" in *"--profile ${snapFolder}/"*) exec "${installed}" "$@";; esac; exit 1`,
  );
  const result = machine.evaluate(`
    import { firefox } from "./tests/support/engines.js";
    const browser = await firefox("${join(machine.env.PATH, "firefox")}");
    console.log(await browser.evaluate("1 + 1"));
    await browser.close();`);
  expect(result).toEqual({ status: 0, output: "2\n" });
  expect(readdirSync(snapFolder)).toEqual([]);
});
