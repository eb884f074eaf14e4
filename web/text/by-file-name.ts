import type { Messages } from "./language.js";

/** Joins a language's files into one translation. Each file is named after its catalogue. */
export const byFileName = (files: Record<string, Messages>): Messages =>
  Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path.replace(/^\.\/|\.json$/g, ""), file]),
  );
