import { loadError } from "./download.js";
import { Engine, outOfMemory, type Glue } from "./engine.js";

/**
 * A tiny module that uses a SIMD type, to test whether the browser supports what the engine needs.
 */
const probe = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
let supported: boolean | undefined;

/** False in Lockdown Mode, under a CSP without `wasm-unsafe-eval`, and in browsers without SIMD. */
export function hasWebAssembly(): boolean {
  try {
    return (supported ??= Boolean(new WebAssembly.Module(probe)));
  } catch {
    return (supported = false);
  }
}

/** Starts a module from its glue and its binary, or else from its JavaScript build. */
export async function startEngine<Module>(
  glue: Glue<Module>,
  binary: () => Promise<WebAssembly.Module>,
  fallback: () => Promise<{ default: Glue<unknown> }>,
): Promise<Engine<Module>> {
  if (!hasWebAssembly()) return Engine.start((await fallback()).default as Glue<Module>);
  return Engine.start(glue, await binary()).catch((cause: unknown) => {
    throw cause instanceof RangeError
      ? outOfMemory(cause)
      : loadError("WebAssembly", "load-failed", cause);
  });
}
