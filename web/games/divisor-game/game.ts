import { builtInGame } from "../shared/built-in-game.js";
import { text } from "./divisor-game.en.js";
import { presentation } from "./presentation.js";

export const open = builtInGame({
  text,
  presentation,
  listings: import.meta.glob("./listing.*", { query: "?raw", import: "default", eager: true }),
  blanks: [/i % x ===? 0/, /(!|not )dp\[i - x\]/],
  codeNames: ["n"],
  indexedBy: "number",
});
