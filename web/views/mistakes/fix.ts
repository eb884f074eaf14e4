// A bug and its fix in one listing: the faulty lines are "removed", and the right ones "added".
import { classicListing } from "../../games/stone-game-iv/listings/listings.js";
import { listingOf, type Line, type Listing } from "../../model/listing.js";
import type { Bug } from "../../model/settings.js";
import { patches, type Patch } from "./patches.js";

const recursiveBugs: Bug[] = ["no-memo", "turnless-memo", "missing-return"];

const tagged = (lines: Line[], tag?: "added" | "removed"): Line[] =>
  lines.map(({ code }) => ({ code, tag }));

function undone(line: Line, patch: Patch): Line[] {
  const right = line.code.trimStart();
  const faulty = patch[line.tag ?? ""]?.(right) ?? [right];
  const indent = line.code.slice(0, line.code.length - right.length);
  const lines = faulty.map((code) => ({
    code: indent + code,
    tag: code === right ? undefined : "removed",
  }));
  return faulty.includes(right) ? lines : [...lines, ...tagged([line], "added")];
}

/** Keeps what both start with, and replaces the rest. */
function rewritten(before: Line[], after: Line[]): Line[] {
  const start = before.findIndex(({ code }, at) => code !== after[at]?.code);
  return [
    ...tagged(before.slice(0, start)),
    ...tagged(before.slice(start), "removed"),
    ...tagged(after.slice(start), "added"),
  ];
}

export function fixListing(bug: Bug): Listing {
  const [memo, table] = [classicListing("memo"), classicListing("table")];
  return listingOf((language) => {
    if (bug === "deep-memo") return rewritten(memo[language], table[language]);
    const right = (recursiveBugs.includes(bug) ? memo : table)[language];
    const lines = right.flatMap((line) => undone(line, patches[language][bug]));
    return lines.some(({ code }) => code.includes("std::sqrt"))
      ? [{ code: "#include <cmath>", tag: "removed" }, ...lines]
      : lines;
  });
}
