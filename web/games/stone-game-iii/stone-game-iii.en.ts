import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game-iii", {
  move: "Take {count}",
  best: "{player} starts, and takes {moves} of the stones.",
  opening: "Take 1, 2 or 3 stones from the left, and score their values.",
  took: "{player} took {count} of the stones, and scored {gain}.",
  statement:
    'Stones lie in a row, each with a value. A turn takes the first 1, 2 or 3 that are left, and scores their values. Alice starts, and both play their best. Return who scores more in the end: "Alice", "Bob" or "Tie".',
  example:
    '[1, 2, 3, 7] → "Bob", and [1, 2, 3, -9] → "Alice". Up to 50,000 values, from −1,000 to 1,000.',
  hints: {
    state:
      "All that matters is where the row now starts. Whose turn it is does not: keep one number, the mover’s lead from there on.",
    moves:
      "From stone i, take 1, 2 or 3, but no more than are left. The opponent then starts at i + 1, i + 2 or i + 3.",
    value:
      "It is what you take, less the opponent’s lead on the rest. Keep the largest, which may be below 0.",
    base: "With no stones left, the lead is 0. Fill the table from the end. The sign of the lead at stone 0 names the winner.",
  },
});
