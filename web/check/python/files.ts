/** Pyodide's files, which are served from `python/` beside the script. */
export const pythonFiles = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
] as const;

/** Their size before any compression, to state before they are fetched. A test keeps it true. */
export const pythonMegabytes = 13.5;
