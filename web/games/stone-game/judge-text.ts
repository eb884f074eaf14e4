export { text } from "./stone-game.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["piles"];

/** What a solution's table has for a key. */
export const indexedBy = "range";
