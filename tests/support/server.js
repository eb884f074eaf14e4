import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const types = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".json": "application/json",
};

/**
 * Serves `folder` on a free loopback port, under `base`, with CORS as a CDN would.
 * `override(path, url)` may return `{ status, headers, body }` to change any of them for one request,
 * or `{ dropped: true }` to fail it as a lost connection would.
 */
export async function serve(folder, { base = "/", override = () => undefined } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    requests.push(path);
    const changes = (await override(path, request.url)) ?? {};
    if (changes.dropped) return void response.destroy();
    const body =
      changes.body ??
      (pathname.startsWith(base) ? await readFile(join(folder, path)).catch(() => null) : null);
    response.writeHead(changes.status ?? (body === null ? 404 : 200), {
      "content-type": types[extname(path)] ?? "application/octet-stream",
      "access-control-allow-origin": "*",
      ...changes.headers,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
