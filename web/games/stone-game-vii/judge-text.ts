export { text } from "./stone-game-vii.en.js";

/** The parameters' names in the judge's starter code. */
export const codeNames = ["stones"];

/** What a solution's table has for a key. */
export const indexedBy = "range";
