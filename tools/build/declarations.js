// Writes the package's type declarations and its custom-elements manifest, both from the source.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { libDir, root } from "../paths.js";
import { TaskError } from "../shell.js";
import { manifestOf } from "./manifest.js";

const web = join(root, "web");
const typesDir = join(libDir, "types");
const entries = ["widget/index", "widget/react", "engine/index", "engine/related", "engine/games"];

export function writeDeclarations() {
  const { config } = ts.readConfigFile(join(web, "tsconfig.json"), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, web);
  const roots = [
    ...entries.map((entry) => join(web, `${entry}.ts`)),
    ...fileNames.filter((file) => file.endsWith(".d.ts")),
  ];
  const program = ts.createProgram(roots, {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: web,
    outDir: typesDir,
  });

  // Keep only the declarations that the entry files import, directly or not. The loop also visits
  // the modules that it adds.
  const modules = new Set(entries);
  for (const module of modules) {
    const source = program.getSourceFile(join(web, `${module}.ts`));
    const { diagnostics } = program.emit(source, (file, text) => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith("."))
          modules.add(join(dirname(module), fileName.replace(/\.js$/, "")));
      }
    });
    // Report these errors, or the compiler would silently skip the file.
    for (const { messageText } of diagnostics)
      throw new TaskError(`${module}.ts: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
  }
  writeFileSync(
    join(libDir, "custom-elements.json"),
    JSON.stringify(manifestOf(program, web), null, 2),
  );
}
