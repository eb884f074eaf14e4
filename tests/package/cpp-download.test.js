// The C++ compiler, as the site serves it and as authors download it.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { libDir, siteDir } from "../../tools/paths.js";
import { cppFiles, cppMegabytes, cppSandboxPage } from "../../web/check/cpp/files.ts";

const fetched = [cppSandboxPage, ...cppFiles.map((name) => `cpp/${name}`)];
const zips = ["stone-game-cpp-1.zip", "stone-game-cpp-2.zip"];
const sizeOf = (file) => statSync(join(siteDir, file)).size;

test("the stated size is true, and no file is over 25 MiB", () => {
  const total = fetched.map(sizeOf).reduce((sum, size) => sum + size);
  expect(Math.ceil(total / 1e6)).toBe(cppMegabytes);
  expect([...fetched, ...zips].filter((file) => sizeOf(file) > 25 * 2 ** 20)).toEqual([]);
});

test("the zips hold it with its licences, and the package holds none of it", () => {
  const names = zips.flatMap((zip) => Object.keys(unzipSync(readFileSync(join(siteDir, zip)))));
  const texts = ["README.txt", "THIRD-PARTY-NOTICES", "cloudlibc.txt", "nanotar.txt"];
  const licences = texts.map((name) => `cpp/${name}`);
  expect(names.toSorted()).toEqual([...fetched, ...licences].toSorted());
  expect(readdirSync(libDir)).not.toContain("cpp");
});
