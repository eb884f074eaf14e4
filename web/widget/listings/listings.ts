// Every listing but the classic table's, which is in the first download.
import type { Rules } from "../../engine/engine.js";
import { range } from "../../model/numbers.js";
import type { Choice } from "../../model/settings.js";
import { classicTable } from "./classic-table.js";
import { listingOf, readListing, type Line, type Listing } from "./listing.js";

const files = import.meta.glob<string>(["./classic/{recursion,memo,print}.*", "./custom/*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Prints a solution's answers in the form that "check my answers" reads. */
export const printAnswers = readListing(files, "classic/print");

/** The move generator, cut down to the families and numbers in use. */
function movesListing(lines: Line[], moves: string): Line[] {
  const items = moves.split(",");
  const listed = items
    .filter((item) => /^\d/.test(item))
    .flatMap((item) => {
      const [first = 0, last = first] = item.split("-").map(Number);
      return range(first, last);
    });
  return lines
    .filter(({ tag }) => !tag || items.includes(tag) || (tag === "listed" && listed.length > 0))
    .map(({ code, tag }) => ({
      code: tag === "listed" ? code.replace("2, 3", listed.join(", ")) : code,
    }));
}

export function listingFor(algorithm: Choice<"algorithm">, { moves, misere }: Rules): Listing {
  if (moves === "squares" && !misere) {
    return algorithm === "table" ? classicTable : readListing(files, `classic/${algorithm}`);
  }
  const generator = readListing(files, "custom/moves");
  const solver = readListing(files, `custom/${algorithm}`);
  return listingOf((language) => [
    ...movesListing(generator[language], moves),
    { code: "" },
    ...solver[language].filter(({ tag }) => misere || tag !== "misere"),
  ]);
}
