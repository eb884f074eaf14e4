// The problem as the judge sets it, for the check view.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game", {
  statement:
    "Piles of stones stand in a row. Alice and Bob take turns to remove the whole pile at either end, and whoever ends with more stones wins. Return true if Alice, who starts, can force a win. There is an even number of piles, up to 500, and their sum is odd.",
});

/** The parameters' names in the judge's starter code. */
export const codeNames = ["piles"];

/** What a solution's table has for a key. */
export const indexedBy = "range";
