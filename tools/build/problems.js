// Reads the descriptors in web/games, for the build and the tests.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { web } from "./sources.js";

/** @typedef {import("../../web/model/descriptor.js").Descriptor & { id: string }} Problem */

const folder = join(web, "games");
/** @param {string} id */
const fileOf = (id) => join(folder, id, "descriptor.json");

/** @type {Problem[]} Stone Game IV first. */
export const problems = readdirSync(folder)
  .filter((id) => existsSync(fileOf(id)))
  .map((id) => ({ id, ...JSON.parse(readFileSync(fileOf(id), "utf8")) }))
  .toSorted((a, b) => a.order - b.order);

/** The steps that follow the lesson, in order. */
export const practiceProblems = problems
  .filter(({ path }) => path)
  .toSorted((a, b) => Number(a.path?.place) - Number(b.path?.place));
