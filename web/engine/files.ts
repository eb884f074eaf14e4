// Finds the files that lie beside the script. The standalone build swaps in files.inline.ts.

export type BinaryName = "stone-game.wasm" | "stone-game.lessons.wasm";

// Each URL is spelled out, so that a user's bundler finds the file and copies it.
const urls = {
  "stone-game.wasm": () => new URL(/* @vite-ignore */ "./stone-game.wasm", import.meta.url),
  "stone-game.lessons.wasm": () =>
    new URL(/* @vite-ignore */ "./stone-game.lessons.wasm", import.meta.url),
  worker: () => new URL(/* @vite-ignore */ "./stone-game.worker.js", import.meta.url),
};

interface NodeProcess {
  getBuiltinModule?(name: "node:fs/promises"): { readFile(url: URL): Promise<BufferSource> };
}

/** As bytes and not as a stream, so the server's MIME type does not matter. */
export async function readBinary(name: BinaryName, retry: boolean): Promise<BufferSource> {
  const url = urls[name]();
  const node = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.(
    "node:fs/promises",
  );
  if (node && url.protocol === "file:") return node.readFile(url);
  const response = await fetch(url, { cache: retry ? "reload" : "default" });
  if (!response.ok) throw new Error(`HTTP ${String(response.status)}`);
  return response.arrayBuffer();
}

/** A browser may remember a failed import until the page is left, so this uses a new address. */
export function importAfresh(file: string, failure: unknown): Promise<object> {
  // A user's bundler may have renamed the file, and then only the failure has its address.
  const url = new URL(/\bhttps?:\S+$/.exec(String(failure))?.[0] ?? file, import.meta.url);
  url.searchParams.set("retry", String(Math.random()));
  return import(/* @vite-ignore */ url.href) as Promise<object>;
}

export function workerUrl(): string {
  const url = urls.worker();
  if (url.origin === location.origin) return url.href;
  // A worker must share the page's origin, but may then load a script from any other.
  const script = `importScripts(${JSON.stringify(url.href)})`;
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}
