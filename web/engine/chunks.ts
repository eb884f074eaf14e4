// Loads the scripts that the bundler splits off, such as views and languages.
import { loadError, withTimeout } from "./download.js";
import { chunkFiles, downloadAgain, once, refreshPlainScript, withExports } from "./files.js";
import { scriptUrl } from "./script-url.js";

/** The chunks that were asked for before. Only a failure leads to a second request. */
const tried = new Set<string>();

/**
 * Download the files directly: a failed `import()` gives no reason, and the browser may remember
 * the failure for that URL.
 */
async function importAgain(file: string, imported: string[]): Promise<object> {
  await Promise.all([file, ...imported].map((name) => downloadAgain(new URL(name, scriptUrl))));
  const url = new URL(`${file}?retry=${String(Math.random())}`, scriptUrl);
  return withTimeout(file, () => import(/* @vite-ignore */ url.href).then(withExports)).catch(
    (cause: unknown) => {
      throw loadError(file, "load-outdated", cause);
    },
  );
}

async function importChunk(name: string, load: () => Promise<object>): Promise<object> {
  const [file, ...imported] = chunkFiles?.[name] ?? [];
  if (file && tried.has(name)) return importAgain(file, imported);
  await refreshPlainScript();
  tried.add(name);
  // A stall is reported at once, since a second try would double the wait.
  return withTimeout(file ?? `stone-game.${name}.js`, (progressed) =>
    load()
      .then(withExports)
      .catch((cause: unknown) => {
        if (!file) throw cause;
        progressed();
        return importAgain(file, imported);
      }),
  );
}

/**
 * Runs `load`, an `import()` of the chunk `name`: the folder of a `view.ts` or a `game.ts`, or else
 * the file's name. No other module may import that file, which the build checks.
 */
export function loadChunk<Module extends object>(
  name: string,
  load: () => Promise<Module>,
): Promise<Module> {
  return once(name, () => importChunk(name, load)) as Promise<Module>;
}
