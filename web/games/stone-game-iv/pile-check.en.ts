// What the check says about piles. Its keys lie among the check view's own.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue(
  "check",
  {
    statement: {
      squares:
        "A pile has n stones. Alice and Bob take turns to remove a square number of them (1, 4, 9…), and whoever cannot move loses. Return true if Alice, who starts, can force a win. n is 1 to {limit}.",
      normal:
        "A pile has n stones. Two players take turns to remove some, and whoever cannot move loses. The moves are: {moves}. Return true if the first player can force a win. n is 1 to {limit}.",
      misere:
        "A pile has n stones. Two players take turns to remove some, and whoever cannot move wins. The moves are: {moves}. Return true if the first player can force a win. n is 1 to {limit}.",
    },
    rules: "Checked with these moves: {moves}.",
    nim: "Nim Game’s judge goes on to 2³¹ − 1, beyond any table: there, look for a formula.",
    misere: "The last move loses.",
    wrong: {
      win: "Pile {pile} is a loss, but you call it a win.",
      loss: "Pile {pile} is a win, but you call it a loss.",
      neither: "Pile {pile} gets neither true nor false.",
    },
    facts: { win: "Pile {pile} is a win.", loss: "Pile {pile} is a loss." },
    next: {
      missed:
        "You miss the take of {take}. At pile {pile}, check that your code tries it, and that it finds pile {left} losing.",
      claimed:
        "You claim a win that is not there. At pile {pile}, print the take that your code trusts, and look at the pile that it leaves.",
      baseCase: "There is no move here, so look at your base case.",
      noAnswer: "Check that every path through the function returns true or false.",
      smallerPile: "Paste the code itself, to look for a smaller pile at which it fails.",
    },
    endlessRecursion:
      "On so small a pile, the recursion cannot be ending. Check that it stops at pile 0, and that the loop starts at j = 1: with j = 0 the function calls itself on the same pile.",
    otherCauses: {
      time: "If you have a memo or a table, check that the inner loop ends, that it stops at √i and not at i, and that it stops at the first flip.",
      index:
        "If your table has n + 1 cells, check that the inner loop stops at j*j ≤ i and not at j*j ≤ n: the index would go below 0.",
      depth:
        "If it fails at tiny n too, check that the loop starts at j = 1: with j = 0 the function calls itself on the same pile for ever.",
    },
  },
  "pile-check",
);

export const triedText = catalogue(
  "runner",
  {
    tried: {
      one: "{name} answered for pile 1.",
      other: "{name} answered for every pile from 1 to {count}.",
    },
    triedLarge: "{name} answered for every pile from 1 to {last}, and for {piles}.",
  },
  "pile-check",
);
