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
