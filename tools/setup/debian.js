import { spawnSync } from "node:child_process";
import { heading, run, which } from "../shell.js";

/**
 * Installs the packages, if the user is root and apt has them all. Ubuntu's apt lacks some of
 * Debian's, such as the browsers.
 * @param {string[]} packages
 * @returns {Promise<boolean>} Whether it did.
 */
export async function tryDebianPackages(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const install = ["install", "-y", "-qq", "--no-install-recommends", ...packages];
  await run("apt-get", ["update", "-qq"], { env });
  if (spawnSync("apt-get", ["--simulate", ...install], { env }).status !== 0) return false;
  heading(`Downloading ${packages.join(", ")} with apt`);
  await run("apt-get", install, { env });
  return true;
}
