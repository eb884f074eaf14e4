// What files.ts fetches, carried inside the script: for file:// pages and sandboxed frames.
import core from "@wasm/core.wasm?url&inline";
import lessons from "@wasm/lessons.wasm?url&inline";
import worker from "@lib/stone-game.worker.js?raw";
import type { BinaryName } from "./files.js";

export function readBinary(name: BinaryName): Promise<BufferSource> {
  const dataUrl = name === "stone-game.wasm" ? core : lessons;
  const bytes = atob(dataUrl.slice(dataUrl.indexOf(",") + 1));
  return Promise.resolve(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** Every chunk is inside this script, so there is nothing to fetch again. */
export function importAfresh(_file: string, failure: unknown): Promise<object> {
  return Promise.reject(failure as Error);
}

export function workerUrl(): string {
  return URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
}
