import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("guess-number", {
  costs: "It costs {value} at worst.",
  best: "Guess {moves} first.",
  state: "Numbers {first} to {last}",
  key: "A cell is a range of numbers, and the most that finding one can cost.",
  base: "Only {number} is left, so the guess is right and costs 0.",
  try: "Guess {move}. If it is wrong, pay {move} and face the dearer side: {sum}.",
  cheapest: "Of the {count} guesses, {best} has the cheapest worst case: {sum}.",
  guesser: "Guesser",
  upshot: "So this range costs {value}.",
  lower: "Lower",
  higher: "Higher",
  cost: "costs",
  guess: "guess",

  opening: "The solver hides a number from 1 to {n}. The best guesses find it for at most {par}.",
  last: "Only {number} is left.",
  turn: "Guess from {first} to {last}.",
  paid: "You have paid {paid}.",
  move: "Guess {move}",
  answers: { lower: "Lower than {move}.", higher: "Higher than {move}.", right: "It was {move}." },
  par: "Found, for no more than was needed.",
  overPar: "Found, but the best guesses never cost more than {par}.",
  statement:
    "A number from 1 to n (at most 200) is hidden. A wrong guess costs as much as the number guessed, and you are told “higher” or “lower”. Return the least money that is always enough to find it.",
});
