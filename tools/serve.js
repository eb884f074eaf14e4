// The server of `npm start`.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { preview } from "vite";

/**
 * Makes the service worker ask the server for each page, and use its cache only when the server is
 * down.
 * @param {string} folder
 * @returns {import("vite").Plugin}
 */
function preferNetwork(folder) {
  return {
    name: "prefer-network",
    configurePreviewServer({ middlewares }) {
      middlewares.use("/service-worker.js", (_request, response, next) => {
        readFile(join(folder, "service-worker.js"), "utf8").then((script) => {
          response.setHeader("content-type", "text/javascript");
          response.end(`self.preferNetwork = true;\n${script}`);
        }, next);
      });
    },
  };
}

/**
 * @param {string} folder A built site.
 * @param {{ host: string | boolean, port: number }} address
 */
export function serveSite(folder, address) {
  return preview({
    configFile: false,
    appType: "mpa",
    plugins: [preferNetwork(folder)],
    build: { outDir: folder },
    // CORS lets a page on another local port try the embed snippet.
    preview: { ...address, cors: true },
  });
}
