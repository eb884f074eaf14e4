import { spawnSync } from "node:child_process";
import semver from "semver";
import { expect, test } from "vitest";
import lock from "../../package-lock.json";
import manifest from "../../package.json";
import { root } from "../../tools/paths.js";
import { nodeVersionError } from "../../tools/setup/node-version.js";

const versions = Array.from(
  { length: 12 * 25 },
  (_, i) => `${18 + Math.floor(i / 25)}.${i % 25}.0`,
);

test("the stated range, and the check, accept just the versions that every package accepts", () => {
  const ranges = Object.entries(lock.packages)
    .filter(([path, { optional }]) => path && !optional)
    .flatMap(([, { engines }]) => engines?.node ?? []);
  const distinct = [...new Set(ranges)];
  const accepted = versions.filter((version) =>
    distinct.every((range) => semver.satisfies(version, range)),
  );
  expect(versions.filter((v) => semver.satisfies(v, manifest.engines.node))).toEqual(accepted);
  expect(versions.filter((version) => !nodeVersionError(version))).toEqual(accepted);
});

test("on another Node, a command says which to install and does nothing else", () => {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "22.11.0" })`;
  const args = ["--import", `data:text/javascript,${pretend}`, "tools/run.js", "build"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: root,
    encoding: "utf8",
  });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/This is Node 22\.11\.0.*Node 22, from 22\.13/s);
});
