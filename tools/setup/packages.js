import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../paths.js";
import { heading, run } from "../shell.js";

/**
 * Installs the npm packages unless they already match the lock file.
 * @returns {Promise<void>}
 */
export async function installPackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const hash = createHash("sha256")
    .update(readFileSync(join(root, "package-lock.json")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  heading("Downloading the npm packages");
  // Without scripts, or `prepare` would start a second build from inside this one.
  await run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"]);
  writeFileSync(stamp, hash);
}
