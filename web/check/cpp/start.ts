// Starts Clang from its files' bytes, where nothing can be fetched.
import type { Files } from "../sandbox/protocol.js";
import { Compiler, type Clang } from "./compiler.js";

/** Each is read once, and is then let go, to save its memory. */
function open(files: Files, name: string): Response {
  const packed = new Response(files[`${name}.gzip`]).body;
  const body = packed?.pipeThrough(new DecompressionStream("gzip")) ?? files[name];
  Reflect.deleteProperty(files, `${name}.gzip`);
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}

export async function startCompiler(files: Files): Promise<Compiler> {
  self.fetch = (url) => Promise.resolve(open(files, (url as URL).pathname.slice(1)));
  // The script finds its files from its own address, and a data URL cannot be a base.
  const script = new TextDecoder()
    .decode(files["clang.mjs"])
    .replaceAll("import.meta.url", '"https://clang.invalid/"');
  const url = `data:text/javascript,${encodeURIComponent(`${script}\n//# sourceURL=clang.mjs`)}`;
  const clang = (await import(/* @vite-ignore */ url)) as Clang;
  await clang.runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return new Compiler(clang, new Uint8Array(await open(files, "prelude.pch").arrayBuffer()));
}
