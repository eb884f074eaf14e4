// Every listing but the classic table's, which is in the first download.
import type { SubtractionGame } from "../../../engine/subtraction-game.js";
import { listingOf, readListing, type Line, type Listing } from "../../../model/listing.js";
import type { Choice } from "../../../model/settings.js";
import { isNimGame } from "../verdict.js";
import { classicTable } from "./classic-table.js";

type Rules = Pick<SubtractionGame, "classic" | "families" | "listed" | "rules">;

const files = import.meta.glob<string>(["./classic/{recursion,memo}.*", "./custom/*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The move generator, cut down to the families and numbers in use. */
function movesListing(lines: Line[], { families, listed }: Rules): Line[] {
  return lines
    .filter(({ tag }) => !tag || families.includes(tag) || (tag === "listed" && listed.length > 0))
    .map(({ code, tag }) => ({
      code: tag === "listed" ? code.replace("2, 3", listed.join(", ")) : code,
    }));
}

export function classicListing(algorithm: Choice<"algorithm">): Listing {
  return algorithm === "table" ? classicTable : readListing(files, `./classic/${algorithm}`);
}

/** LeetCode 292 is our game with moves of 1 to 3, under the judge's name for it. */
function asNimGame(listing: Listing): Listing {
  return listingOf((language) => [
    ...listing[language].map((line) => ({
      ...line,
      code: line.code.replace("firstPlayerWins", "canWinNim"),
    })),
    { code: "" },
    { code: `${language === "python" ? "#" : "//"} In one line: return n % 4 != 0` },
  ]);
}

export function listingFor(algorithm: Choice<"algorithm">, game: Rules): Listing {
  if (game.classic) return classicListing(algorithm);
  const generator = readListing(files, "./custom/moves");
  const solver = readListing(files, `./custom/${algorithm}`);

  const listing = listingOf((language) => [
    ...movesListing(generator[language], game),
    { code: "" },
    ...solver[language].filter(({ tag }) => game.rules.misere || tag !== "misere"),
  ]);
  return isNimGame(game) ? asNimGame(listing) : listing;
}
