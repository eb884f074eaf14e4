import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { withoutHash } from "../../tools/build/chunks.js";
import { sizeLimitConfig } from "../../tools/build/size.js";
import { root } from "../../tools/paths.js";

test("every download is within its budget", () => {
  const { stdout } = spawnSync(
    join(root, "node_modules", ".bin", "size-limit"),
    ["--config", sizeLimitConfig, "--json"],
    { cwd: root, encoding: "utf8" },
  );
  const downloads = JSON.parse(stdout);
  expect(downloads.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["table", "+ check", "+ es", "embed.html", "offline, en"]),
  );
  expect(downloads.filter(({ passed, size }) => !passed || !size)).toEqual([]);
});

test("the budgets count every binary and its script", () => {
  const checks = JSON.parse(readFileSync(sizeLimitConfig, "utf8"));
  const counted = checks
    .filter(({ name }) => !name.startsWith("offline"))
    .flatMap(({ path }) => path.map((file) => withoutHash(basename(file))));
  expect(counted).toEqual(
    expect.arrayContaining([
      "stone-game.js",
      "stone-game.core.wasm",
      "stone-game.lessons.wasm",
      "stone-game.games.wasm",
    ]),
  );
});
