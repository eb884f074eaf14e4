// Finds the file that an address stands for. Hosts respell addresses: some lower-case them, and some
// drop ".html" or "index.html", in their redirects and in the links of the pages that they serve.
import { deployment, scope } from "./deployment.js";

/** The form that all spellings of an address share. It has no query and no fragment. */
const normalise = (url: string): string =>
  url
    .replace(/[?#].*/, "")
    .toLowerCase()
    .replace(/\.html$/, "")
    .replace(/\/index$/, "/");

const files = new Map(deployment.files.map(({ url }) => [normalise(scope + url), scope + url]));

/** The address under which a build caches the file at `url`. An older build may have other files. */
export const cacheKeyOf = (url: string): string =>
  files.get(normalise(url)) ?? url.replace(/\?.*/, "");

/** The page at `url` in another language's folder, or that folder if it has no such page. */
export function counterpartOf(url: string, folder: string): string {
  const name = normalise(url).replace(/.*\//, "");
  const page = files.get(normalise(scope + folder + name));
  return page ? page.replace(/index\.html$/, "") + new URL(url).search : scope + folder;
}

export const isInFolder = (url: string, folder: string): boolean =>
  `${normalise(url)}/`.startsWith(normalise(scope + folder));
