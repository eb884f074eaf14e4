import { heading, run, which } from "../shell.js";

/** @returns {boolean} */
export function canInstallDebianPackages() {
  return process.getuid?.() === 0 && which("apt-get") !== undefined;
}

/**
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
export async function installDebianPackages(packages) {
  heading(`Downloading Debian's ${packages.join(", ")}`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await run("apt-get", ["update", "-qq"], { env });
  await run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}
