// Writes the custom-elements manifest. The usual analyser reads decorators and static fields, but
// our attributes come from one table. So this asks the TypeScript compiler for the table's members,
// and reads the rest from the element's doc comment.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { libDir } from "../paths.js";
import { web } from "./sources.js";

/**
 * @param {ts.Program} program
 * @returns {object}
 */
function manifestOf(program) {
  const checker = program.getTypeChecker();

  /** @type {(file: string, name: string) => ts.Symbol} */
  const exported = (file, name) => {
    const source = program.getSourceFile(join(web, file));
    const module = source && checker.getSymbolAtLocation(source);
    const symbol = module && checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`${file} does not export ${name}`);
    return symbol;
  };
  /** @type {(symbol: ts.Symbol) => { name: string, description: string }} */
  const documented = (symbol) => ({
    name: symbol.name,
    description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
  });

  const element = exported("widget/element.ts", "StoneGame");
  /** @param {string} tagName A tag of the form `@tagName name - description`. */
  const tagged = (tagName) =>
    element
      .getJsDocTags(checker)
      .filter(({ name }) => name === tagName)
      .map(({ text }) => {
        const [name = "", description] = ` ${ts.displayPartsToString(text)}`.split(" - ");
        return { name: name.trim(), description };
      });

  const settings = checker
    .getDeclaredTypeOfSymbol(exported("model/settings.ts", "Settings"))
    .getProperties()
    .map((setting) => ({
      ...documented(setting),
      type: {
        text: checker.typeToString(
          checker.getTypeOfSymbol(setting),
          undefined,
          ts.TypeFormatFlags.NoTruncation,
        ),
      },
    }));
  const methods = [
    ...(exported("widget/contract.ts", "StoneGameElement").members?.values() ?? []),
  ].map(documented);

  const declaration = {
    kind: "class",
    ...documented(element),
    customElement: true,
    tagName: "stone-game",
    attributes: settings.map((setting) => ({ ...setting, fieldName: setting.name })),
    members: [
      ...settings.map((setting) => ({ kind: "field", ...setting })),
      ...methods.map((method) => ({ kind: "method", ...method })),
    ],
    events: tagged("fires").map((event) => ({ ...event, type: { text: "CustomEvent" } })),
    slots: tagged("slot"),
    cssParts: tagged("csspart"),
    cssProperties: tagged("cssprop"),
  };
  const definition = {
    kind: "custom-element-definition",
    name: "stone-game",
    declaration: { name: element.name },
  };
  return {
    schemaVersion: "2.1.0",
    modules: [
      {
        kind: "javascript-module",
        path: "dist/lib/stone-game.js",
        declarations: [declaration],
        exports: [definition],
      },
    ],
  };
}

export function writeManifest() {
  const { config } = ts.readConfigFile(join(web, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, web);
  const program = ts.createProgram([join(web, "widget", "index.ts")], options);
  writeFileSync(join(libDir, "custom-elements.json"), JSON.stringify(manifestOf(program), null, 2));
}
