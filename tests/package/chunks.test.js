// What web/engine/chunks.ts needs of the build, to load a chunk again after a failure.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { chunkFiles, chunkName, chunksOf } from "../../tools/build/chunks.js";
import { web } from "../../tools/build/sources.js";

/** Bundles an entry that loads each of `lazy`, and exports the list of their files. */
async function bundle(lazy, files) {
  const root = mkdtempSync(join(tmpdir(), "stone-game-chunks-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const entry = `export const files = import.meta.env.CHUNK_FILES;
    export const loads = [${lazy.map((file) => `() => import("./${file}")`)}];`;
  for (const [file, source] of Object.entries({ "entry.js": entry, ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), source);
  }
  const result = await build({
    root,
    configFile: false,
    logLevel: "silent",
    plugins: [chunkFiles()],
    build: { write: false, lib: { entry: "entry.js", formats: ["es"] } },
  });
  return chunksOf(result);
}

test("a view or a game is listed by its folder, with the chunks that it imports", async () => {
  const user = `import { cells } from "../cells.js"; export const kind = () => cells;`;
  const [entry] = await bundle(["play/view.js", "nim/game.js"], {
    "play/view.js": user,
    "nim/game.js": user,
    "cells.js": "export const cells = [];",
  });
  const { files } = await import(`data:text/javascript,${encodeURIComponent(entry.code)}`);
  const cells = expect.stringMatching(/^cells/);
  expect(files).toEqual({
    play: [expect.stringMatching(/^view/), cells],
    nim: [expect.stringMatching(/^game/), cells],
  });
});

test("the build refuses a lazy module that another one imports", async () => {
  const files = {
    "a.js": "export const a = [];",
    "b.js": `import { a } from "./a.js"; export const b = () => a;`,
  };
  await expect(bundle(["a.js", "b.js"], files)).rejects.toThrow(/a\.js .* chunk of its own/);
});

test("the build refuses two lazy modules of one name", async () => {
  const files = { "play.js": "export const a = [];", "play/view.js": "export const b = [];" };
  await expect(bundle(Object.keys(files), files)).rejects.toThrow(/named "play"/);
});

test("each call of loadChunk gives the name that the build gives its module", () => {
  const calls = readdirSync(web, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [
      ...readFileSync(join(web, file), "utf8").matchAll(
        /loadChunk\(\s*"(.+?)",\s*\(\) =>\s*import\("(.+?)"\)/g,
      ),
    ]);
  expect(calls).not.toEqual([]);
  for (const [, name, path] of calls) expect(name).toBe(chunkName({ facadeModuleId: path }));
});
