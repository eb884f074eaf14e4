// The package's files, subpaths, exports, types and manifest, as released.
import { unzipSync } from "fflate";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { readTranslation } from "../../tools/build/translations.js";
import { root, siteDir } from "../../tools/paths.js";
import { release, releasedCatalogue } from "./release.js";

// A package may import itself by name, through its `exports`.
const { resolve } = createRequire(import.meta.url);
const load = (subpath) => import(pathToFileURL(resolve(subpath)).href);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const packageJson = readJson(resolve("stone-game-iv/package.json"));

test.each(Object.entries(release.files))("%s has the files that pages name", (folder, names) => {
  expect(names.filter((name) => !existsSync(join(root, folder, name)))).toEqual([]);
});

test.each(Object.entries(release.downloads))("%s has the files that pages name", (zip, names) => {
  const filter = ({ name }) => names.includes(name);
  const found = Object.keys(unzipSync(readFileSync(join(siteDir, zip)), { filter }));
  expect(found.sort()).toEqual(names.toSorted());
});

test("each of the library's files is a subpath, and bundlers get the element", () => {
  for (const name of release.files["dist/lib"])
    expect(resolve(`stone-game-iv/dist/lib/${name}`)).toBe(join(root, "dist", "lib", name));
  expect(packageJson.exports["."].default).toBe("./dist/lib/stone-game.js");
});

test.each(Object.entries(release.subpaths))("Node imports %s", async (subpath, { values }) => {
  expect(Object.keys(await load(subpath))).toEqual(expect.arrayContaining(values));
});

describe.each(["solver", "related"])("stone-game-iv/%s", async (entry) => {
  const solver = await load(`stone-game-iv/${entry}`);

  test.each(release[entry].answers)("$call of $with", async ({ call, with: args, gives }) => {
    const answer = await solver[call](...args);
    if (Array.isArray(gives)) expect(answer).toStrictEqual(Uint32Array.from(gives));
    else expect(answer).toMatchObject(gives);
  });

  test.each(release[entry].refusals)(
    "$call of $with is $code",
    async ({ call, with: args, ...details }) => {
      const error = await solver[call](...args).catch((thrown) => thrown);
      expect(error).toBeInstanceOf(solver.StoneGameError);
      expect(error).toBeInstanceOf(Error);
      expect(error).toMatchObject({ name: "StoneGameError", ...details });
    },
  );
});

describe("stone-game-iv/games", async () => {
  const { solveGame, StoneGameError } = await load("stone-game-iv/games");
  // A record lists each position's moves.
  const solve = ({ rule, position }) =>
    solveGame({ ...rule, moves: (from) => rule.moves[from] ?? [] }, position);

  test.each(release.games.answers)("rule %# is solved", async (entry) => {
    expect(await solve(entry)).toMatchObject(entry.gives);
  });

  test.each(release.games.refusals)("rule %# is $code", async (entry) => {
    const error = await solve(entry).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(StoneGameError);
    expect(error.code).toBe(entry.code);
  });
});

test("the manifest describes all that was released", () => {
  const element = readJson(join(root, packageJson.customElements))
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === "stone-game");
  const attributes = Object.keys(release.attributes);
  for (const [list, names] of Object.entries({
    attributes,
    members: [...attributes, ...release.methods, ...Object.keys(release.methodsWithArguments)],
    events: Object.keys(release.events),
    cssParts: release.parts,
    cssProperties: Object.keys(release.themeVariables),
  })) {
    const listed = element[list].map(({ name }) => name);
    expect(listed, list).toEqual(expect.arrayContaining(names));
  }
});

/** What TypeScript says about a file of someone who uses the package. */
function typeErrors(source) {
  const file = join(import.meta.dirname, "consumer.tsx");
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      module: "nodenext",
      target: "es2022",
      jsx: "react-jsx",
      types: [],
      strict: true,
      skipLibCheck: true,
    },
    root,
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === file ? source : ts.sys.readFile(path));
  return ts
    .getPreEmitDiagnostics(ts.createProgram([file], options, host))
    .map(({ start, messageText }) => {
      const line = source.split("\n")[source.slice(0, start).split("\n").length - 1];
      return `${line.trim()} // ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
    });
}

test("code that was written against the released types still checks", () => {
  const lines = (items, line) => Object.entries(items).flatMap(line).join("\n");
  const literal = JSON.stringify;
  // Several subpaths export the same names, and a file may import a name only once.
  const imports = {};
  const once = (name) => {
    imports[name] = (imports[name] ?? 0) + 1;
    return imports[name] > 1 ? `${name} as ${name}_${imports[name]}` : name;
  };
  const sentences = releasedCatalogue(() => "text");
  const pluralForms = releasedCatalogue((_, names) =>
    names.length > 0 ? { one: "text", other: "text" } : "text",
  );
  const source = `
    ${lines(release.subpaths, ([subpath, { values, types }]) => [
      `import "${subpath}";`,
      `import { ${[...values.map(once), ...types.map((name) => `type ${once(name)}`)]} } from "${subpath}";`,
    ])}
    // Unlike an assignment, this refuses a type that has decayed to any.
    declare function is<Type>(): <Given extends Type>(value: 0 extends 1 & Given ? never : Given) => void;

    const widget = document.createElement("stone-game");
    is<StoneGameElement>()(widget);
    ${lines(release.attributes, ([name, { type, choices = [], reads, default: initial }]) => [
      `is<${type}>()(widget.${name});`,
      ...[initial, ...choices, ...Object.values(reads)].map(
        (value) =>
          `(widget as StoneGameElement).${name} = ${literal(value)}; <stone-game ${name}={${literal(value)}} />;`,
      ),
      `({ ${name}: "text" }) satisfies StoneGameAttributes;`,
    ])}
    ${lines(release.methods, ([, name]) => `widget.${name}();`)}
    ${lines(release.methodsWithArguments, ([name, given]) => `widget.${name}(${given});`)}
    ${lines(release.eventFields, ([name, type]) => `widget.addEventListener("${name}", ({ detail }) => is<${type}>()(detail));`)}
    ${lines(release.events, ([name, type]) => [
      `widget.addEventListener("${name}", ({ detail }) => is<${type}>()(detail));`,
      `(event: StoneGameEvents["${name}"]) => is<${type}>()(event.detail);`,
      `<stone-game on${name}={({ detail }) => is<${type}>()(detail)} />;`,
    ])}

    const options: Options = { moves: [1, 2], misere: true, signal: AbortSignal.abort(), onProgress: (share) => is<number>()(share) };
    const control: RelatedOptions = { signal: AbortSignal.abort(), onProgress: (share) => is<number>()(share) };
    ${lines({ ...release.solver.returns, ...release.related.returns, ...release.games.returns }, ([call, type]) => `is<Promise<${type}>>()(${call}); is<${type}>()(await ${call});`)}
    ${literal(release.solver.errorCodes)} satisfies StoneGameErrorCode[];
    (error: StoneGameError) => is<StoneGameErrorCode>()(error.code);
    ${literal(release.solver.errorReasons)} satisfies StoneGameErrorReason[];
    (error: StoneGameError) => is<StoneGameErrorReason | undefined>()(error.reason);
    (error: StoneGameError) => is<StoneGameErrorValues & { limit?: number; item?: string }>()(error.values);

    // Only an object literal is refused for a key that its type lacks, such as a retired one.
    const sentences = ${literal(sentences, null, 1)};
    const pluralForms = ${literal(pluralForms, null, 1)};
    registerCatalogue("eo", sentences);
    pluralForms satisfies Translation;
    // @ts-expect-error
    registerCatalogue("eo", { shell: { copy: "text", cpoy: "text" } });`;
  expect(typeErrors(source)).toEqual([]);
});

// The docs give the Spanish as the shape of a catalogue, and translations.test.js holds it to the
// English. To stop giving an argument, retire the key and use a new one.
test("a catalogue key that survives keeps its released arguments", () => {
  const current = readTranslation("es");
  const surviving = Object.entries(release.catalogue)
    .map(([key, names]) => [key, names, key.split(".").reduce((all, name) => all?.[name], current)])
    .filter(([, , message]) => message !== undefined);
  const lost = surviving.flatMap(([key, names, message]) => {
    const text = JSON.stringify(message);
    const choosesByCount = typeof message === "object" && !text.includes("{nth}");
    return names
      .filter((name) => !text.includes(`{${name}}`) && !(name === "count" && choosesByCount))
      .map((name) => `${key} lost {${name}}`);
  });
  expect(surviving).not.toEqual([]);
  expect(lost).toEqual([]);
});
