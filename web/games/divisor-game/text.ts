import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("divisor-game", {
  move: "Subtract {divisor}",
  best: "{player} starts, and subtracts {moves}.",
  opening: "Subtract a divisor. Whoever cannot move loses.",
  status: "The number on the board",
  took: "{player} subtracted {divisor}, leaving {left}.",
});
