// Stone Game IV's C++ module, which loads with the element.
import create, { type MainModule } from "@wasm/core.js";
import binaryUrl from "@wasm/core.wasm?url";
import { loadBinary, loadBinaryChunk } from "./binaries.js";
import { loadChunk } from "./chunks.js";
import type { Engine } from "./engine.js";
import { startEngine } from "./start-engine.js";

export const loadCoreBinary = (): Promise<WebAssembly.Module> =>
  import.meta.env.FOR_BUNDLERS
    ? loadBinaryChunk("core", () => import("@wasm/core.wasm?url&inline"))
    : loadBinary(binaryUrl);

/** Each call starts another instance, with a memory of its own. */
export const startCore = (): Promise<Engine<MainModule>> =>
  startEngine(create, loadCoreBinary, () =>
    loadChunk("core-fallback", () => import("@wasm/core-fallback.js")),
  );
