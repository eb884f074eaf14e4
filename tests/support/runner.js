// The runner alone, built into a folder, with a page that offers it as `run(paste, options)`.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { buildSandboxes, copyPython } from "../../tools/build/runner.js";

export const hostPage = (script = "runner.js") =>
  `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body><script src="${script}"></script>`;

export async function buildRunner() {
  const folder = mkdtempSync(join(tmpdir(), "runner-"));
  await build({
    configFile: false,
    logLevel: "warn",
    define: { "import.meta.url": "document.currentScript.src" },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: join(import.meta.dirname, "runner-page.js"),
        formats: ["iife"],
        name: "runner",
        fileName: () => "runner.js",
      },
    },
  });
  await buildSandboxes(folder);
  copyPython(folder);
  writeFileSync(join(folder, "index.html"), hostPage());
  return folder;
}

/** Code that tries each way to the test's own server and to storage, and prints those that open. */
export const escapeAttempts = (url) => `function attempt(n) {
  const opens = (name, way) => { try { way(); console.log(name); } catch {} };
  opens("request", () => { const r = new XMLHttpRequest(); r.open("GET", "${url}leak", false); r.send(); });
  opens("database", () => indexedDB.open("leak"));
  opens("page", () => parent.document.title);
  opens("storage", () => localStorage.length);
  opens("messages", () => postMessage("flood"));
  opens("origin", () => { if (origin === "null") throw origin; });
  // These fail later, so the server's log tells.
  for (const way of [
    () => fetch("${url}leak", { mode: "no-cors" }),
    () => import("${url}leak.js"),
    () => new EventSource("${url}leak"),
    () => new WebSocket("${url.replace("http", "ws")}leak"),
  ]) try { way().catch(() => {}); } catch {}
  for (const end = Date.now() + 300; Date.now() < end; );
  return true;
}`;
