// Reads the translations, for the build and the tests. Each `<file>.en.ts` under web/ has a
// `<file>.<tag>.json` beside it for every other language.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import merge from "lodash/merge.js";
import { problems } from "./problems.js";
import { web } from "./sources.js";

export const translationFiles = readdirSync(web, { recursive: true, encoding: "utf8" }).flatMap(
  (path) => {
    const [, file, tag] = /^([\w-]+)\.([\w-]+)\.json$/.exec(basename(path)) ?? [];
    return file && tag ? { path, file, tag } : [];
  },
);

export const translatedTags = [...new Set(translationFiles.map(({ tag }) => tag))].toSorted();

/**
 * @param {{ path: string }} file
 * @returns {Record<string, object>}
 */
export const readTranslationFile = ({ path }) => JSON.parse(readFileSync(join(web, path), "utf8"));

/**
 * All of a language's files, and its names for the games, as one object, such as `registerCatalogue` takes.
 * @param {string} wanted The language's tag.
 * @returns {Record<string, object>}
 */
export const readTranslation = (wanted) =>
  merge(
    {
      games: Object.fromEntries(
        problems.filter(({ variant }) => !variant).map(({ id, name }) => [id, name[wanted]]),
      ),
    },
    ...translationFiles.filter(({ tag }) => tag === wanted).map(readTranslationFile),
  );
