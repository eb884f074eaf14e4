// The sentences of the play view, and of Stone Game IV's matches.
import { catalogue } from "../../text/catalogue.js";

// "The 2nd pile", because "pile 2" is a pile of two stones everywhere else.
export const text = catalogue("play", {
  nth: { one: "{nth}st", two: "{nth}nd", few: "{nth}rd", other: "{nth}th" },
  yourMove: "Your move, {player}.",
  toMove: "{player} to move.",
  stuckWins: "{winner} has no move, and so wins.",
  stuckLoses: "{winner} wins: {loser} has no move.",
  onePile: { one: "The pile holds {count} stone.", other: "The pile holds {count} stones." },
  severalPiles: "Choose a pile, then take from it.",
  piles: "The piles hold {piles}.",
  took: "{player} took {take}, leaving {left}.",
  tookFrom: "{player} took {take} from the {which} pile, leaving {left}.",
  stones: { one: "{count} stone", other: "{count} stones" },
  seat: { toMove: "to move", took: "took {take}", wins: "wins", loses: "loses" },
  seatIn: { win: "{name} is in the winning seat.", loss: "{name} is in the losing seat." },

  takes: "Moves",
  take: "Take {take}",
  hints: {
    wins: "✓ wins",
    loses: "✗ loses",
    winsIn: "✓ wins in {moves}",
    losesIn: "✗ loses in {moves}",
  },
  hintNote: "Lengths count both players' moves, under best play.",
  amount: "Stones to take",
  takeIt: "Take",
  illegal: "{take} is not a legal move here.",
  moreMoves: "{count} more",

  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  showHints: "Hints",
  side: "Who plays",
  youAre: "You are {player}",
  twoPeople: "Two people",
  opponent: "Opponent",
  opponents: { perfect: "Perfect opponent", fallible: "Fallible opponent" },

  // It includes the visible text, so that voice control can say it.
  pile: "The {which} pile holds {count}, nim {value}",
  nimValue: "nim {value}",
  nimSum: "XOR of the nim-values: {terms} = {sum}.",
  toZero: "Taking {take} from the {which} pile makes the XOR 0, a loss for the opponent.",
  atZero: "When the XOR is 0, the player to move loses.",

  review: "Review",
  neverWinning: "{player} never had a winning move. No choice would have changed the result.",
  blunder:
    "Move {number} threw the win away: facing {facing}, {player} took {take}. Taking {better} would have won.",
  blunderAmong:
    "Move {number} threw the win away: facing {facing}, {player} took {take} from the {which} pile. Taking {better} from the {whichBetter} pile would have won.",
  laterMistakes: {
    one: "The match had {count} more mistake.",
    other: "The match had {count} more mistakes.",
  },
  optimal: "Optimal play is not greedy and not cooperative: it leaves the opponent a losing pile.",
  refute: "Show best play from there",
  refutation: "Best play from there, starting with {player}:",
  andSoOn: "… and so on, to the end.",
});
