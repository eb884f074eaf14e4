// The sentences of a registered game's map.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("position-map", {
  losses: {
    one: "{count} of {total} positions loses.",
    other: "{count} of {total} positions lose.",
  },
  draws: { one: "{count} is a draw.", other: "{count} are draws." },
  reachable: "These are the positions that can be reached from {position}.",
  outside: "Not every position from zeros up could be solved: {reason}",
  beyond: {
    one: "Play also reaches {count} position that is not on the map.",
    other: "Play also reaches {count} positions that are not on the map.",
  },
  widen: "For a larger map, enter the position {position}.",
  tooMany: "There are more than {limit}.",
  keys: {
    nim: "Orange loses for the player to move, and blue wins. Cells that are large enough show nim-values.",
    winLoss: "Orange loses for the player to move, and blue wins.",
    draws: "Orange loses for the player to move, blue wins, and grey is a draw.",
    lead: "The player to move ends ahead on blue, behind on orange, and level on grey. Cells that are large enough show the lead.",
  },
  periods: {
    nim: "From {from} on, the nim-values repeat every {length}, as far as {last}.",
    outcomes: "From {from} on, the outcomes repeat every {length}, as far as {last}.",
    lead: "From {from} on, the leads repeat every {length}, as far as {last}.",
  },
  notProved: "That is observed, and not proved.",
  exceptions: {
    one: "The outlined value breaks the pattern.",
    other: "The {count} outlined values break the pattern.",
  },
  noPeriod: "No period shows as far as {last}.",
  is: {
    win: "{position} is a win.",
    loss: "{position} is a loss.",
    draw: "{position} is a draw.",
    lead: "At {position} the lead is {value}.",
  },
  notMapped: "That position is not on the map.",
});
