import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("divisor-game", {
  move: "Subtract {divisor}",
  best: "{player} starts, and subtracts {moves}.",
  opening: "Subtract a divisor. Whoever cannot move loses.",
  status: "The number on the board",
  took: "{player} subtracted {divisor}, leaving {left}.",
  statement:
    "A number n is on the board. A turn subtracts from it one of its divisors, other than the number itself. Whoever cannot move loses. Alice starts, and both play their best. Return whether she wins.",
  example: "2 → true, and 3 → false. n is from 1 to 1,000.",
  hints: {
    state:
      "All that matters is the number on the board. Whose turn it is does not: ask whether the player to move wins.",
    moves: "From i, try each x from 1 to i − 1 that divides i. It leaves i − x.",
    value:
      "It is the flip again: a move wins if it leaves the opponent a losing number, and one such move is enough.",
    base: "At 1 there is no move, so 1 is a loss. Fill the table upwards from there.",
  },
});
