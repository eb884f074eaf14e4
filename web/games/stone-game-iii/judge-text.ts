export { text } from "./stone-game-iii.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["stoneValue"];

/** What a solution's table has for a key. */
export const indexedBy = "number";
