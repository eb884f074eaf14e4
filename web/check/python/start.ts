// Starts Pyodide from its files' bytes, where nothing can be fetched.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Files } from "../sandbox/protocol.js";

type Options = Required<NonNullable<Parameters<typeof loadPyodide>[0]>>;

export async function startPyodide(files: Files): Promise<PyodideAPI> {
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  // WebKit refuses a blob's URL in a worker with no origin. The name keeps stack traces short.
  const importFile = (name: string): Promise<unknown> => {
    const script = `${textOf(name)}\n//# sourceURL=${name}`;
    return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(script)}`);
  };
  // Pyodide fetches its binary, which must have this type, and its library, which may have any.
  const headers = { "content-type": "application/wasm" };
  self.fetch = (url) => {
    const name = (url as URL | string).toString().replace(/.*\//, "");
    return Promise.resolve(new Response(files[name], { headers }));
  };

  // Pyodide only logs a binary that does not compile, and then waits for ever.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"] ?? new ArrayBuffer(0)))
    throw new Error("Python's binary is damaged, or too new for this browser.");
  const loader = (await importFile("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const glue = (await importFile("pyodide.asm.mjs")) as { default: Options["createPyodideModule"] };
  const pyodide = await loader.loadPyodide({
    indexURL: "https://python.invalid/",
    createPyodideModule: glue.default,
    lockFileContents: textOf("pyodide-lock.json"),
  });
  // WebKit ends a worker only while it runs JavaScript. Polling this, an endless loop often does.
  pyodide.setInterruptBuffer(new Int32Array(1));
  return pyodide;
}
