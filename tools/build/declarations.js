// Writes the package's type declarations, from the source.
import { join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { libDir } from "../paths.js";
import { web } from "./sources.js";

/** Each keeps its path under `types`, where package.json names it. */
const entries = ["widget/index", "widget/react", "engine/index", "engine/related", "engine/games"];

/** @returns {Promise<void>} */
export async function writeDeclarations() {
  const bundle = await rollup({
    input: Object.fromEntries(entries.map((entry) => [entry, join(web, `${entry}.ts`)])),
    plugins: [dts({ tsconfig: join(web, "tsconfig.json") })],
  });
  await bundle.write({
    dir: join(libDir, "types"),
    preserveModules: true,
    preserveModulesRoot: web,
  });
  await bundle.close();
}
