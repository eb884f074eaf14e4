import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { libDir } from "../paths.js";
import { TaskError } from "../shell.js";

const budget = 60_000;
/** All that the element downloads to show the table view. A browser test holds it to this list. */
export const firstDownload = ["stone-game.js", "stone-game.wasm"];

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

export function reportSize() {
  let total = 0;
  for (const file of firstDownload) {
    const size = gzipSync(readFileSync(join(libDir, file))).length;
    console.log(`${file.padEnd(18)} ${kilobytes(size)} gzipped`);
    total += size;
  }
  console.log(`${"together".padEnd(18)} ${kilobytes(total)} of a budget of ${kilobytes(budget)}`);
  if (total > budget) throw new TaskError("The element is over its size budget.");
}
