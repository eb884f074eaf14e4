import { builtInGame } from "../shared/built-in-game.js";
import { text } from "./stone-game-iii.en.js";
import { presentation } from "./presentation.js";

export const open = builtInGame({
  text,
  presentation,
  listings: import.meta.glob("./listing.*", { query: "?raw", import: "default", eager: true }),
  codeNames: ["stoneValue"],
  indexedBy: "number",
});
