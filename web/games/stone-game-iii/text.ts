import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game-iii", {
  move: "Take {count}",
  best: "{player} starts, and takes {moves} of the stones.",
  opening: "Take 1, 2 or 3 stones from the left, and score their values.",
  took: "{player} took {count}, and scored {gain}.",
});
