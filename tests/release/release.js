// What the releases promised. release.json was recorded from the build of commit 5281e73. Each
// later record is named after its commit, and holds what that build added.
//
// A failure in this folder means that somebody's page or link has broken: mend the product, and do
// not record the values again. These tests use only what the reference documents, and ARIA roles,
// so wording, look and internal files are free to change. Additions always pass. What
// was changed on purpose is in changes.js.
import { readFileSync } from "node:fs";
import { withChanges } from "./changes.js";

/** Oldest first. */
export const records = ["release.json", "cf4d613.json", "973fbea.json"].map((name) =>
  JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8")),
);

/** A later record only adds: it extends lists and objects, and never replaces a value. */
function merge(earlier, later) {
  if (earlier === undefined) return later;
  if (Array.isArray(earlier)) return [...earlier, ...later];
  if (typeof earlier !== "object" || earlier === null)
    throw new Error(`A later record replaces the released value ${earlier}.`);
  const merged = Object.entries(later).map(([key, value]) => [key, merge(earlier[key], value)]);
  return { ...earlier, ...Object.fromEntries(merged) };
}

/** Everything that any release promised, and that still holds. */
export const release = withChanges(structuredClone(records).reduce(merge));

export const defaults = Object.fromEntries(
  Object.entries(release.attributes).map(([name, attribute]) => [name, attribute.default]),
);

/** A translation of every released key. `messageFor` gets the dotted key and its arguments' names. */
export function releasedCatalogue(messageFor) {
  const catalogue = {};
  for (const [key, names] of Object.entries(release.catalogue)) {
    const path = key.split(".");
    const group = path.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), catalogue);
    group[path.at(-1)] = messageFor(key, names);
  }
  return catalogue;
}
