// The C++ modules without the JavaScript engine around them.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { wasmDir } from "../../tools/paths.js";

/** WebAssembly memory never shrinks, so its present size is its peak. */
export function peakBytes(instance) {
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);
  return memory.buffer.byteLength;
}

async function load(name) {
  const { default: create } = await import(pathToFileURL(join(wasmDir, `${name}.js`)).href);
  const compiled = await WebAssembly.compile(await readFile(join(wasmDir, `${name}.wasm`)));
  let instance;
  const module = await create({
    instantiateWasm(imports, receive) {
      instance = new WebAssembly.Instance(compiled, imports);
      receive(instance);
      return instance.exports;
    },
  });
  return { module, instance };
}

export async function loadBaselines() {
  return (await load("baselines")).module;
}

export const loadRelated = () => load("games");

/** A new instance of Stone Game IV's shipped binary. */
export async function loadCore() {
  const { module, instance } = await load("core");
  // In pieces, as the engine lists them.
  const piece = 2 ** 19;
  return {
    peakBytes: () => peakBytes(instance),
    /** Makes a solver, lists the losing piles up to `n`, frees it, and returns their count. */
    countLosing(n) {
      const solver = new module.Solver("squares", false);
      while (solver.advance(module.Goal.table, n) < 1);
      let count = 0;
      for (let first = 0; first <= n; first += piece) {
        count += solver.losingBetween(first, Math.min(n, first + piece - 1)).length;
      }
      solver.delete();
      return count;
    },
  };
}
