// The versions of Node that the build's packages accept. An old Node must be able to run this file.
import { readFileSync } from "node:fs";

const manifest = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/**
 * Each range is ^x.y.0 or >=x.y.0. They are parsed by hand, because no semver package is installed
 * yet.
 */
const ranges = String(manifest.engines.node)
  .split("||")
  .map((range) => {
    const [major = 0, minor = 0] = range.replace(/^\D+/, "").split(".").map(Number);
    return { major, minor, andLater: range.includes(">=") };
  });

/**
 * @param {string} version Such as 22.11.0.
 * @returns {string | undefined} What to tell the user, if this Node will not do.
 */
export function nodeVersionError(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  const fits = ranges.some((range) =>
    major === range.major ? minor >= range.minor : range.andLater && major > range.major,
  );
  if (fits) return undefined;
  const choices = ranges.map((range) =>
    range.andLater
      ? `  Node ${range.major} or later`
      : `  Node ${range.major}, from ${range.major}.${range.minor}`,
  );
  return `This is Node ${version}, which the build's tools do not support. Install one of these from https://nodejs.org, and try again:\n${choices.join("\n")}`;
}
