// The problem as the judge sets it, for the check view.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("can-i-win", {
  statement:
    "Two players take turns to add a number from 1 to maxChoosableInteger (at most 20) to a running total, and each number can be used once. Whoever reaches or passes desiredTotal (at most 300) wins. Return true if the first player can force a win.",
});

/** The parameters' names in the judge's starter code. */
export const codeNames = ["maxChoosableInteger", "desiredTotal"];
