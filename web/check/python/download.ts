// Fetches Python for the sandbox, which can fetch nothing itself.
import { distrustCache, download, loadError } from "../../engine/download.js";
import type { Files } from "../sandbox/protocol.js";
import { pythonFiles, pythonMegabytes } from "./files.js";
import { Unavailable, unavailableAfter } from "../sandbox/unavailable.js";

let kept: Files | undefined;

const urlOf = (name: string, folder: URL): URL => new URL(`python/${name}`, folder);

export const isPythonDownloaded = (): boolean => kept !== undefined;

/** Python's files by name. They are fetched once, and kept for later runs. */
export async function downloadPython(
  folder: URL,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Files> {
  if (kept) return kept;
  // No browser lets a page fetch from the disk.
  if (folder.protocol === "file:") throw new Unavailable("no-python");
  const files: Files = {};
  let done = 0;
  // One at a time: HTTP/2 may hold one file back for the whole of another, which looks like a stall.
  for (const name of pythonFiles) {
    const file = await download(urlOf(name, folder), {
      signal,
      onProgress: (bytes) => onProgress(Math.min(1, (done + bytes) / (pythonMegabytes * 1e6))),
      read({ buffer }, contentType) {
        // A single-page site answers for a missing file with its front page.
        if (contentType.includes("html")) throw loadError(name, "load-missing");
        return buffer;
      },
    }).catch((error: unknown) => {
      throw unavailableAfter(error, { missing: "no-python", failed: "python-failed" });
    });
    files[name] = file;
    done += file.byteLength;
  }
  return (kept = files);
}

/** Files that would not start may be damaged, so the next run fetches them past the cache. */
export function forgetPython(folder: URL): void {
  kept = undefined;
  for (const name of pythonFiles) distrustCache(urlOf(name, folder));
}
