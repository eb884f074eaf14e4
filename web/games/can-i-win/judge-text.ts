export { text } from "./can-i-win.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["maxChoosableInteger", "desiredTotal"];
