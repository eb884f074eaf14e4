// The listings are real source files, which the tests run. A trailing comment such as `// @try`
// names a line, so that the panel can highlight it, drop it or replace it.
import type { Choice } from "./settings.js";

export type Language = Choice<"code">;

export interface Line {
  code: string;
  tag?: string | undefined;
}

/** The tag of the running line, and the values of the variables there. */
export interface Running {
  line: string;
  variables: string[];
}

export type Listing = Record<Language, Line[]>;

function linesOf(source: string): Line[] {
  // Prettier moves a comment that follows "{" onto a line of its own.
  return source
    .replace(/\n *(\/\/ @)/g, " $1")
    .trimEnd()
    .split("\n")
    .map((line) => {
      const [, code = line, tag] = /^(.*?)\s+(?:#|\/\/) @([\w-]+)$/.exec(line) ?? [];
      return { code, tag };
    });
}

/** A comment of tags alone, such as `# @try @flip`, in any of the usual languages. */
const ownTags =
  /\s*(?:#|\/\/|\/\*|--|;+|%)((?:\s*@(?:init|pile|loop|try|flip|break|return|misere|call|hit|loss|store-win|store-loss|base|settle|left|right))+)\s*(?:\*\/\s*)?$/i;

/** An author's listing, without the indentation of the page's markup. Undefined if it has no tag. */
export function ownListing(source: string): Line[] | undefined {
  const rows = source
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  const indent = Math.min(...rows.map((row) => row.search(/\S/)).filter((at) => at >= 0));
  const lines = rows.map((row) => ({
    code: row.replace(ownTags, "").slice(indent),
    tag: ownTags.exec(row)?.[1]?.toLowerCase().replace(/\s*@/g, " ").trim(),
  }));
  return lines.some(({ tag }) => tag) ? lines : undefined;
}

/** A line may carry several tags, with spaces between them. */
export const isTagged = (line: Line, tag: string | undefined): boolean =>
  line.tag?.split(" ").some((own) => own === tag) ?? false;

/** Makes a listing from each language's lines. */
export function listingOf(make: (language: Language, extension: string) => Line[]): Listing {
  return {
    python: make("python", "py"),
    cpp: make("cpp", "cpp"),
    java: make("java", "java"),
    javascript: make("javascript", "js"),
  };
}

/** Reads the files named `stem`, in the four languages, from the result of an `import.meta.glob`. */
export function readListing(files: Record<string, string>, stem: string): Listing {
  return listingOf((_, extension) => linesOf(files[`${stem}.${extension}`] ?? ""));
}
