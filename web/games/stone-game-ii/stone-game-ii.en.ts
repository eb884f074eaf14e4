import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game-ii", {
  gets: "{player} gets {value}.",
  inAll: { one: "There is {count} stone in all.", other: "There are {count} stones in all." },
  bestTake: {
    one: "{player} starts, and takes {moves} pile.",
    other: "{player} starts, and takes {moves} piles.",
  },
  left: { one: "{count} pile, M={m}", other: "{count} piles, M={m}" },
  state: "From pile {index} with M = {m}",
  key: "A cell shows the piles that are left, M, and the stones that whoever moves next will get. A move takes up to 2M piles.",
  base: "With M = {m}, whoever moves next may take all that is left: {value}.",
  try: {
    one: "Take {count} pile. Of the {rest} stones left the opponent then gets {theirs}: {sum}.",
    other: "Take {count} piles. Of the {rest} stones left the opponent then gets {theirs}: {sum}.",
  },
  bestOf: {
    one: "Taking {count} pile leaves the opponent least, {theirs} of the {rest} stones: {sum}.",
    other: "Taking {count} piles leaves the opponent least, {theirs} of the {rest} stones: {sum}.",
  },
  upshot: "So whoever moves next gets {value}.",
  arc: "take {move}",
  take: { one: "take {count} pile", other: "take {count} piles" },
  theirs: "would get",

  opening:
    "Take up to 2M piles from the front. M starts at 1, and becomes the most piles taken in one move. More stones win.",
  limit: "M is {m}.",
  move: { one: "Take {count} pile", other: "Take {count} piles" },
  took: { one: "{player} took {count} pile.", other: "{player} took {count} piles." },
  statement:
    "Up to 100 piles of stones stand in a row, and M starts at 1. A turn takes the first X piles, for any X from 1 to 2M, and then M becomes the larger of M and X. Return the most stones that the first player can be sure of.",
});
