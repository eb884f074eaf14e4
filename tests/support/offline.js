// Another deployment of the built site, and what a test needs to know of its service worker.
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildOffline } from "../../tools/build/offline.js";
import { siteDir } from "../../tools/paths.js";

export function copyOfSite() {
  const folder = mkdtempSync(join(tmpdir(), "site-"));
  cpSync(siteDir, folder, { recursive: true });
  return folder;
}

/** Ends each script of the new deployment. */
export const newScriptMark = "\n;globalThis.ranNewScript = true;";

/** Changes every script, and starts every page's title with "New". */
export async function changeSite(folder) {
  for (const path of readdirSync(folder, { recursive: true })) {
    const file = join(folder, path);
    if (path.endsWith(".js")) appendFileSync(file, newScriptMark);
    if (path.endsWith(".html"))
      writeFileSync(file, readFileSync(file, "utf8").replace("<title>", "<title>New "));
  }
  await buildOffline(folder);
}

/**
 * Responds as Netlify and Cloudflare do between them. A page's address is redirected to lower case
 * without ".html", its links are respelt likewise, and it gets a script that differs each time.
 */
export function rewritingHost(folder, siteUrl) {
  const pretty = (path) => path.toLowerCase().replace(/(index)?\.html$/, "");
  const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".html"));
  let served = 0;
  return (_path, url) => {
    const { href, search } = new URL(url, siteUrl);
    const asked = href.slice(siteUrl.length).replace(search, "");
    const page = pages.find((path) => pretty(path) === pretty(asked));
    if (!page) return undefined;
    const headers = { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" };
    if (asked !== pretty(page))
      return { status: 301, headers: { ...headers, location: siteUrl + pretty(page) + search } };
    const html = readFileSync(join(folder, page), "utf8")
      .replace(/(?<=<a href=")[\w./-]+/g, pretty)
      .replace(/<meta name="build"[^>]*>/, (tag) => tag.replaceAll('"', "'"));
    return { headers, body: `${html}<script>window.served = ${served++};</script>` };
  };
}
