// The problem as the judge sets it, for the check view.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("guess-number", {
  statement:
    "A number from 1 to n (at most 200) is hidden. A wrong guess costs as much as the number guessed, and you are told “higher” or “lower”. Return the least money that is always enough to find it.",
});

/** The parameters' names in the judge's starter code. */
export const codeNames = ["n"];

/** What a solution's table has for a key. */
export const indexedBy = "range";
