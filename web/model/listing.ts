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

/** Known tags at the end of a line, such as `@try @flip`, and perhaps the end of a block comment. */
const lastTags =
  /((?:[\s,]*@(?:init|pile|loop|try|flip|break|return|misere|call|hit|loss|store-win|store-loss|base|settle|left|right))+)(\s*\*\/)?\s*$/i;
/** How a comment starts, in any of the usual languages. */
const commentStart = /#|\/\/|\/\*|--|[;%]/;
const emptyComment = /\s*(#+|\/\/+|\/\*+|--+|(?<!\S);+|%+)$/;

/** Takes the tags off the end of a comment, and the comment too if it holds nothing else. */
function ownLine(row: string): Line {
  const [, tags, end = ""] = lastTags.exec(row) ?? [];
  const before = row.replace(lastTags, "");
  if (!tags || !commentStart.test(before)) return { code: row };
  return {
    code: emptyComment.test(before) ? before.replace(emptyComment, "") : before + end,
    tag: tags
      .toLowerCase()
      .replace(/[\s,]*@/g, " ")
      .trim(),
  };
}

/** An author's listing, without the indentation of the page's markup. Undefined if it has no tag. */
export function ownListing(source: string): Line[] | undefined {
  const rows = source
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split(/\r?\n/);
  const indent = Math.min(...rows.map((row) => row.search(/\S/)).filter((at) => at >= 0));
  const lines = rows.map((row) => ownLine(row.slice(indent)));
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
