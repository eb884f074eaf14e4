import { builtInGame } from "../shared/built-in-game.js";
import { text } from "./stone-game-iii.en.js";
import { presentation } from "./presentation.js";

export const open = builtInGame({
  text,
  presentation,
  listings: import.meta.glob("./listing.*", { query: "?raw", import: "default", eager: true }),
  blanks: [/INT_MIN|Integer\.MIN_VALUE|-Infinity|float\("-inf"\)/, /taken - dp\[i \+ x\]/],
  codeNames: ["stoneValue"],
  indexedBy: "number",
});
