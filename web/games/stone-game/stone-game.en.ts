import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game", {
  wins: "{player} wins by {lead}.",
  tie: "It is a tie.",
  best: {
    left: "{player} starts, and takes the left pile, {pile}.",
    right: "{player} starts, and takes the right pile, {pile}.",
    either: "{player} starts, and either end is as good.",
    only: "{player} starts, and takes the only pile, {pile}.",
  },
  onePile: "pile {index}",
  piles: "piles {range}",
  state: "Piles {first} to {last}",
  key: "A cell shows which piles are left, counted from 0, and by how much whoever moves next will lead.",
  base: "Pile {index} stands alone, so whoever moves next takes it and leads by {value}.",
  try: {
    left: "Take {pile} from the left. On the rest, the opponent's lead is {theirs}: {sum}.",
    right: "Take {pile} from the right. On the rest, the opponent's lead is {theirs}: {sum}.",
  },
  bothEnds:
    "Each end is worth its pile, less the opponent's lead on the rest. Left: {left}. Right: {right}.",
  upshot: "So the best lead is {value}.",
  arcs: { left: "left", right: "right" },
  take: "take {pile}",
  theirs: "their lead",

  opening: "Take a pile from either end. More stones win.",
  moves: { left: "Take left: {pile}", right: "Take right: {pile}", only: "Take the last: {pile}" },
  took: {
    left: "{player} took {pile} from the left.",
    right: "{player} took {pile} from the right.",
    only: "{player} took the last pile, {pile}.",
  },
  statement:
    "Piles of stones stand in a row. Alice and Bob take turns to remove the whole pile at either end, and whoever ends with more stones wins. Return true if Alice, who starts, can force a win. There is an even number of piles, up to 500, and their sum is odd.",
});
