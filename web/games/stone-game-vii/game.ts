import { builtInGame } from "../shared/built-in-game.js";
import { text } from "./stone-game-vii.en.js";
import { presentation } from "./presentation.js";

export const open = builtInGame({
  text,
  presentation,
  listings: import.meta.glob("./listing.*", { query: "?raw", import: "default", eager: true }),
  blanks: [/sums\[j \+ 1\] - .*\]/, /sums\[j\] - .*\]/],
  codeNames: ["stones"],
  indexedBy: "range",
});
