import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { siteDir } from "../../tools/paths.js";

const files = unzipSync(readFileSync(join(siteDir, "stone-game-python.zip")), {
  filter: ({ name }) => name.endsWith(".txt"),
});
const textOf = (name) => strFromU8(files[`python/${name}`]);
const binary = readFileSync(join(siteDir, "python", "pyodide.asm.wasm"));

test.each([
  ["expat", "PyInit_pyexpat", "Thai Open Source Software Center"],
  ["libffi", "ffi_call", "Anthony Green"],
  ["libmpdec", "PyInit__decimal", "Stefan Krah"],
  ["zstd", "PyInit__zstd", "Meta Platforms"],
  ["bzip2", "PyInit__bz2", "Julian R Seward"],
  ["zlib", "PyInit_zlib", "Jean-loup Gailly"],
  ["hacl", "PyInit__hmac", "HACL* Contributors"],
  ["mimalloc", "mimalloc", "Daan Leijen"],
  ["emscripten", "emscripten_", "Emscripten authors"],
  ["musl", "__errno_location", "Rich Felker"],
])("the Python download holds %s, and its notice", (part, symbol, holder) => {
  expect(binary.includes(symbol)).toBe(true);
  expect(textOf(`LICENSE-${part}.txt`)).toContain(holder);
});

test("its README lists every notice", () => {
  const listed = textOf("README.txt").match(/LICENSE-\S+/g);
  expect(["README.txt", ...listed].map((name) => `python/${name}`).toSorted()).toEqual(
    Object.keys(files).toSorted(),
  );
});
