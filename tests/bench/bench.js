// `npm run bench [section…]`. A missed target is printed, not thrown: these are not timed tests.
import { cpus } from "node:os";
import { browser } from "./browser.js";
import { cpp } from "./cpp.js";
import { families, limit } from "./families.js";
import { growth } from "./growth.js";
import { ownGame } from "./own-game.js";
import { page } from "./page.js";
import { progress, progressToLimit } from "./progress.js";
import { related } from "./related.js";
import { repair } from "./repair.js";
import { printTable } from "./report.js";
import { rightRun } from "./right-run.js";
import { speed } from "./speed.js";

const usual = {
  speed,
  growth,
  families,
  progress,
  related,
  "own-game": ownGame,
  browser,
  page,
  repair,
  cpp,
};
/** These take minutes, so they run only when named. */
const sections = { ...usual, limit, "progress-limit": progressToLimit, "right-run": rightRun };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sections, name));
if (unknown !== undefined) {
  console.error(`There is no section "${unknown}". Use: ${Object.keys(sections).join(", ")}`);
  process.exit(1);
}

console.log(`\n${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : Object.keys(usual)) {
  console.log(`\n## ${name}\n`);
  printTable(await sections[name]());
}
