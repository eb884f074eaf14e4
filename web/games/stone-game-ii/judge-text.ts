// The problem as the judge sets it, for the check view.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game-ii", {
  statement:
    "Up to 100 piles of stones stand in a row, and M starts at 1. A turn takes the first X piles, for any X from 1 to 2M, and then M becomes the larger of M and X. Return the most stones that the first player can be sure of.",
});

/** The parameters' names in the judge's starter code. */
export const codeNames = ["piles"];
