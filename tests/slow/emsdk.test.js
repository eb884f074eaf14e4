// The routes to Emscripten that do not end at conda-forge, against stand-ins for emsdk, pip's index
// and micromamba. Nothing is compiled.
import { join } from "node:path";
import { expect, test } from "vitest";
import { FreshMachine } from "../support/fresh-machine.js";

function expectToolchain(machine, tools) {
  const paths = [
    "emsdk-3.1.58/upstream/emscripten/emcc",
    `${tools}/bin/cmake`,
    `${tools}/bin/ninja`,
  ];
  const found = paths.map((path) => `${join(machine.cache, path)}\n`).join("");
  const first = machine.setUp();
  expect(first).toEqual({ status: 0, output: expect.stringContaining(found) });
  // The second time, nothing is fetched or even tried.
  expect(machine.setUp()).toEqual({ status: 0, output: found });
}

function machineWithEmsdk() {
  const machine = new FreshMachine(["git", "python3"]);
  machine.script("bin/xz", "");
  machine.offerEmsdk();
  return machine;
}

test("without conda, emsdk comes from its tag, and CMake and Ninja from pip", () => {
  const machine = machineWithEmsdk();
  for (const name of ["cmake", "ninja"]) machine.offerWheel(name);
  expectToolchain(machine, "cmake-and-ninja");
});

test("where conda has no Emscripten, emsdk gives it, and conda the rest", () => {
  const machine = machineWithEmsdk();
  machine.script(
    "bin/micromamba",
    `case "$*" in --version) exit;; *emscripten=*) echo "nothing provides emscripten"; exit 1;; esac
    while [ "$1" != --prefix ]; do shift; done
    mkdir -p "$2/bin"; touch "$2/bin/cmake" "$2/bin/ninja"`,
  );
  expectToolchain(machine, "build-tools");
});
