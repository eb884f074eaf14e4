export { text } from "./stone-game-ii.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["piles"];
