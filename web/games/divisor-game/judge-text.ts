export { text } from "./divisor-game.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["n"];

/** What a solution's table has for a key. */
export const indexedBy = "number";
