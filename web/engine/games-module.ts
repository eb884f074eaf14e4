// The C++ module of every other game: the similar problems, and users' own.
import create from "@wasm/games.js";
import binaryUrl from "@wasm/games.wasm?url";
import { loadBinary, loadBinaryChunk } from "./binaries.js";
import { loadChunk } from "./chunks.js";
import { shared } from "./engine.js";
import { startEngine } from "./start-engine.js";

const loadGamesBinary = (): Promise<WebAssembly.Module> =>
  import.meta.env.FOR_BUNDLERS
    ? loadBinaryChunk("games", () => import("@wasm/games.wasm?url&inline"))
    : loadBinary(binaryUrl);

/** The one instance that all these games share. */
export const gamesEngine = shared(() =>
  startEngine(create, loadGamesBinary, () =>
    loadChunk("games-fallback", () => import("@wasm/games-fallback.js")),
  ),
);
