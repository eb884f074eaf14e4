// Writes the limits of the C++ source as a module, so that the web side never copies one.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, wasmDir } from "../paths.js";
import { TaskError } from "../shell.js";

export function writeLimits() {
  const header = readFileSync(join(root, "cpp", "game", "limits.hpp"), "utf8");
  const constants = Array.from(
    header.matchAll(/^inline constexpr \S+ (\w+) = (.*);/gm),
    ([, name, value = ""]) => {
      if (!/^[\d']+$/.test(value)) throw new TaskError(`limits::${name} is not a plain number.`);
      return `export const ${name} = ${value.replaceAll("'", "_")};\n`;
    },
  );
  // The same text is valid as JavaScript and as its type declarations.
  for (const file of ["limits.js", "limits.d.ts"])
    writeFileSync(join(wasmDir, file), constants.join(""));
}
