// Fetches Python or the C++ compiler for the sandbox, which can fetch nothing itself.
import { distrustCache, download, loadError } from "../../engine/download.js";
import type { Files } from "./protocol.js";
import { Unavailable, unavailableAfter } from "./unavailable.js";

export interface RuntimeFolder {
  /** It lies beside the script. */
  name: "python" | "cpp";
  files: readonly string[];
  megabytes: number;
}

export async function downloadRuntime(
  { name, files, megabytes }: RuntimeFolder,
  folder: URL,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Files> {
  // No browser lets a page fetch from the disk.
  if (folder.protocol === "file:") throw new Unavailable(`no-${name}`);
  const fetched: Files = {};
  let done = 0;
  // One at a time: HTTP/2 may hold one file back for the whole of another, which looks like a stall.
  for (const file of files) {
    const bytes = await download(new URL(`${name}/${file}`, folder), {
      signal,
      onProgress: (count) => onProgress(Math.min(1, (done + count) / (megabytes * 1e6))),
      read({ buffer }, contentType) {
        // A single-page site answers for a missing file with its front page.
        if (contentType.includes("html")) throw loadError(file, "load-missing");
        return buffer;
      },
    }).catch((error: unknown) => {
      throw unavailableAfter(error, { missing: `no-${name}`, failed: `${name}-failed` });
    });
    fetched[file] = bytes;
    done += bytes.byteLength;
  }
  return fetched;
}

/** Files that would not start may be damaged, so the next run fetches them past the cache. */
export function distrustRuntime({ name, files }: RuntimeFolder, folder: URL): void {
  for (const file of files) distrustCache(new URL(`${name}/${file}`, folder));
}
