export { text } from "./guess-number.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["n"];

/** What a solution's table has for a key. */
export const indexedBy = "range";
