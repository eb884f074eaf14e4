// What the loading of chunks, binaries and the worker has in common. Their names hold a hash of their
// content, so a file either belongs to this build or is not found.
import { distrustCache, download, withTimeout } from "./download.js";
import { scriptUrl } from "./script-url.js";

/**
 * For each lazy chunk, its file and then the files that it imports: see tools/build/chunks.js.
 * Undefined where there are no such files, or where a user's bundler will rename them.
 */
export const chunkFiles = import.meta.env.CHUNK_FILES as Record<string, string[]> | undefined;

/** This script's URL without any query that the page added. Chunks import it by this URL. */
const plainScriptUrl = scriptUrl.replace(/\?.*/, "");

const loads = new Map<string, Promise<unknown>>();

/** Replaces the HTTP cache's copy of a script, which has a fixed name and so may be stale. */
async function refresh(url: string, cache: RequestCache): Promise<void> {
  if (!chunkFiles || !url) return;
  await withTimeout(url, async () => (await fetch(url, { cache })).blob()).catch(() => undefined);
}

/** Loads a file once and shares the result. After a failure, the next call tries again. */
export function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  const loading =
    loads.get(key) ??
    load().catch((error: unknown) => {
      loads.delete(key);
      // This script may be left over from an older deployment. Then a reload must get the new one.
      for (const url of new Set([scriptUrl, plainScriptUrl])) void refresh(url, "reload");
      throw error;
    });
  loads.set(key, loading);
  return loading as Promise<T>;
}

/** With `stone-game.js?ver=2` in the page, chunks must not get an older `stone-game.js` from the cache. */
export async function refreshPlainScript(): Promise<void> {
  if (scriptUrl !== plainScriptUrl)
    await once(plainScriptUrl, () => refresh(plainScriptUrl, "no-cache"));
}

/**
 * Downloads a file without using the cache, which replaces the cached copy. Rejects with the reason
 * for a failure.
 */
export async function downloadAgain(url: URL): Promise<void> {
  distrustCache(url);
  await download(url, { read: () => undefined, ifMissing: "load-outdated" });
}

/** A file that arrives empty, or cut short at a boundary, may parse but has no exports. */
export function withExports(module: object): object {
  if (Object.keys(module).length === 0) throw new Error("The file is incomplete.");
  return module;
}

/**
 * Decodes a file that the build inlined. A content security policy may forbid a `fetch` even of a
 * data URL.
 */
export function inlinedBytes(url: string): Uint8Array<ArrayBuffer> | undefined {
  if (!url.startsWith("data:")) return undefined;
  return Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
}
