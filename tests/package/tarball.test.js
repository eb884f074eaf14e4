// The package that the site offers, installed in an empty folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { root } from "../../tools/paths.js";
import {
  Consumer,
  expectPage,
  expectRendersThroughVite,
  expectSolvesInNode,
  tarball,
  visit,
} from "../support/consumer.js";

const consumer = new Consumer();
const modules = join(consumer.folder, "node_modules");
const installed = (path) => join(modules, "stone-game-iv", path);
const readJson = (path) => JSON.parse(readFileSync(installed(path), "utf8"));
const installedFiles = () =>
  readdirSync(installed(""), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(installed(""), join(parentPath, name)));

beforeAll(async () => {
  // Any attempt to build would fail: there is no Emscripten in that folder.
  await consumer.install(["--offline", tarball], { STONE_GAME_EMSCRIPTEN: consumer.folder });
});
afterAll(() => consumer.remove());

test("it holds the library and every file that its exports name, and no source", () => {
  const files = installedFiles();
  const { exports, types } = readJson("package.json");
  const targets = JSON.stringify([exports, types]).match(/dist\/lib\/[^"*]+/g);
  expect(files).toEqual(
    expect.arrayContaining([...targets, "LICENSE", "dist/lib/THIRD-PARTY-NOTICES"]),
  );
  expect(
    files.filter((path) => !/^(dist\/lib\/.*|LICENSE|README\.md|package\.json)$/.test(path)),
  ).toEqual([]);
});

test("it holds the same files as `npm pack` takes", async () => {
  // npm 10 runs `prepare` even so, which would rebuild dist/ under the other tests.
  const noScripts = ["--ignore-scripts", "--script-shell=true", "--foreground-scripts=false"];
  const output = await consumer.run("npm", ["pack", "--dry-run", ...noScripts, "--json", root]);
  const [{ files }] = Object.values(JSON.parse(output));
  expect(installedFiles().toSorted()).toEqual(files.map(({ path }) => path).toSorted());
});

test("it has no script for an installer to block", () => {
  expect(readJson("package.json")).not.toHaveProperty("scripts");
});

test("it solves in Node", () => expectSolvesInNode(consumer));

test("server-side rendering may import the element", async () => {
  const defined = await consumer.node(`
    import { registerCatalogue, registerGame } from "stone-game-iv";
    import "stone-game-iv/react";
    registerGame("none", { start: [0], moves: () => [] });
    registerCatalogue("fr", {});
    console.log(JSON.stringify(["window", "document", "HTMLElement"].filter((name) => name in globalThis)));`);
  // Frameworks tell a server from a browser by these.
  expect(defined).toEqual([]);
});

test("it renders through a Vite production build", () => expectRendersThroughVite(consumer));

test.each([
  ["preserve", "bundler"],
  ["nodenext", "nodenext"],
])("its types check without Lit, as module %s", async (module, moduleResolution) => {
  mkdirSync(join(modules, "@types"), { recursive: true });
  if (!existsSync(join(modules, "@types", "react")))
    symlinkSync(join(root, "node_modules", "@types", "react"), join(modules, "@types", "react"));
  const compilerOptions = {
    module,
    moduleResolution,
    target: "es2022",
    jsx: "react-jsx",
    types: [],
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
  };
  consumer.write({
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["page.ts", "lesson.tsx"] }),
    "page.ts": `
      import { registerGame } from "stone-game-iv";
      import { solveGame } from "stone-game-iv/games";
      import { solve, StoneGameError, type Analysis } from "stone-game-iv/solver";

      const halving = { start: [9], moves: ([n]: [number]) => (n ? [{ to: [n >> 1], own: n }] : []) };
      registerGame("halving", halving);
      void solveGame(halving).then(({ bestMoves }) => bestMoves[0].own);

      const widget = document.createElement("stone-game");
      widget.n = 7;
      widget.play();
      widget.view = "check";
      widget.addEventListener("stone-game-checked", ({ detail }) => detail.outcome === "too-slow" && detail.n);
      widget.addEventListener("stone-game-step", ({ detail }) => detail.step.length);
      // @ts-expect-error
      widget.view = "graph";
      // @ts-expect-error
      document.addEventListener("stone-game-over", ({ detail }) => detail.step);

      export const analysis: Analysis = await solve(7, { moves: [1, 2], misere: true });
      // @ts-expect-error
      await solve("7");
      export const tooLarge = (error: unknown) => error instanceof StoneGameError && error.code === "too-large";`,
    "lesson.tsx": `
      import "stone-game-iv/react";

      export const good = <stone-game n={7} view="play" loop onstone-game-over={({ detail }) => detail.takes.length} />;
      // @ts-expect-error
      export const bad = <stone-game n={[7]} />;`,
  });
  expect(await consumer.run(join(root, "node_modules", ".bin", "tsc"), [])).toBe("");
});

test("its custom-elements manifest describes the element that a browser runs", async () => {
  const [module] = readJson(readJson("package.json").customElements).modules;
  const [element] = module.declarations;
  const names = (items) => items.map(({ name }) => name).toSorted();
  const members = (kind) => names(element.members.filter((member) => member.kind === kind));
  expect(module.exports).toEqual([
    { kind: "custom-element-definition", name: "stone-game", declaration: { name: element.name } },
  ]);
  expect(element.attributes.find(({ name }) => name === "view").type.text).toContain('"quiz"');
  expect(members("method")).toEqual([
    "getStatus",
    "next",
    "pause",
    "play",
    "previous",
    "restoreState",
    "saveState",
  ]);
  expect(names(element.events)).toEqual(
    ["answer", "change", "checked", "error", "over", "render", "solved", "state", "step"].map(
      (name) => `stone-game-${name}`,
    ),
  );
  expect(names(element.slots)).toEqual([""]);

  consumer.write({
    "index.html": `<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="node_modules/stone-game-iv/${module.path}"></script>
      <stone-game></stone-game><stone-game n="x"></stone-game>
      <stone-game view="check"></stone-game><stone-game view="check"></stone-game>`,
  });
  await visit(consumer.folder, async (page) => {
    // The parts `replay` and `output` appear after a wrong solution, and after one in C++.
    const solutions = [
      "function winnerSquareGame(n) { return n % 2 === 1; }",
      "class Solution { public: bool winnerSquareGame(int n) { return n % 2; } };",
    ];
    for (const [index, solution] of solutions.entries()) {
      const editor = page.locator("[part~=paste]").nth(index);
      await editor.fill(solution);
      await editor.press("Control+Enter");
    }
    for (const name of names(element.cssParts))
      await expectPage(page.locator(`[part~=${name}]`).first()).toBeAttached();
    const found = await page.evaluate(() => {
      const { observedAttributes, prototype } = customElements.get("stone-game");
      const roots = [...document.querySelectorAll("stone-game")].map((one) => one.shadowRoot);
      const rules = roots
        .flatMap((one) => [...one.adoptedStyleSheets, ...one.styleSheets])
        .flatMap(({ cssRules }) => Array.from(cssRules, ({ cssText }) => cssText));
      const parts = roots.flatMap((one) => [...one.querySelectorAll("[part]")]);
      const distinct = (items) => [...new Set(items)].sort();
      return {
        // `lang` is HTML's own attribute.
        attributes: distinct(observedAttributes.filter((name) => name !== "lang")),
        fields: distinct(
          Object.entries(Object.getOwnPropertyDescriptors(prototype))
            .filter(([, { set }]) => set)
            .map(([name]) => name),
        ),
        parts: distinct(parts.flatMap(({ part }) => [...part])),
        variables: distinct(rules.join("").match(/--stone-game-[a-z-]+/g)),
      };
    });
    expect(found).toEqual({
      attributes: names(element.attributes),
      fields: members("field"),
      parts: names(element.cssParts),
      variables: names(element.cssProperties),
    });
  });
});
