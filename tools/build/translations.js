// Reads the translations of web/text, for the build and the tests.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { root } from "../paths.js";

const folder = join(root, "web", "text");

export const translatedTags = readdirSync(folder).filter((tag) =>
  existsSync(join(folder, tag, "about.json")),
);

/**
 * @param {string} tag
 * @returns {{ about: { name: string }, site: object }} Every catalogue, by name.
 */
export function readTranslation(tag) {
  const catalogues = readdirSync(join(folder, tag))
    .filter((file) => file.endsWith(".json"))
    .map((file) => [parse(file).name, JSON.parse(readFileSync(join(folder, tag, file), "utf8"))]);
  return Object.fromEntries(catalogues);
}
