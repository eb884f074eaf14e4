// The sentences for a game that a page has registered. The rest are those of the default presentation.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("registered", {
  named: "{name}: {rule}",
  onlyNamed: "The game is {name}.",
  unusedGains: "The gains are not counted, since scoring is not set to lead.",
  noChoice:
    "From each position, all moves lead to the same one. If the rule changes one list for several moves, give each move its own copy.",
  best: "{player} plays “{move}”, which leaves {next}.",
  bestUnnamed: "{player} moves to {next}.",
  alsoBest: { one: "{count} other move is as good.", other: "{count} other moves are as good." },
  move: "Move to {next}",
  over: "At {position} there is no move.",
  keys: {
    winLoss: "A cell shows whether the player to move wins (W) or loses (L).",
    lead: "A cell shows the lead that the player to move gains from there.",
    draws: "A cell shows whether the player to move wins (W), loses (L) or draws (D).",
    nim: "A cell shows its nim-value, which is 0 where the player to move loses. Several parts have the XOR of theirs.",
  },
  backwards:
    "Positions can repeat, so cells are settled backwards from the endings. What is never settled is a draw.",
  drawLetter: "D",
  draw: "It is a draw.",
  wouldDraw: "would draw",
  noParts: "nothing",
  nothingLeft: "No part has a move left.",
  inPart: "In {part}: {move}",
  ended: "At {position} the game is over.",
  drawUpshot: "So it is a draw.",
  cannotWin: "No move wins.",
  mex: "The moves lead to the nim-values {values}, and the least that is missing is {value}.",
  nimUpshots: {
    win: "So its nim-value is {value}, a win.",
    loss: "So its nim-value is 0, a loss.",
  },
  nimSum: "The parts’ nim-values give {sum}.",
  axes: "The row is a position’s first number, and the column its second.",
  tries: {
    win: "“{move}” leaves {next}, where the opponent wins.",
    loss: "“{move}” leaves {next}, where the opponent loses.",
    draw: "“{move}” leaves {next}, which is a draw.",
    nim: "“{move}” leaves {next}, whose nim-value is {sum}.",
    lead: "“{move}” gains {gain} and leaves {next}. Less the opponent’s lead there: {sum}.",
  },
  // The same for a move that has no label.
  unnamedTries: {
    win: "A move to {next} lets the opponent win.",
    loss: "A move to {next} leaves the opponent a loss.",
    draw: "A move to {next} draws.",
    nim: "A move to {next} leaves the nim-value {sum}.",
    lead: "A move to {next} gains {gain}. Less the opponent’s lead there: {sum}.",
  },
  asks: {
    winLoss:
      "Write {call}, which takes a position’s numbers and returns whether the player to move wins.",
    lead: "Write {call}, which takes a position’s numbers and returns the points of the player to move less the opponent’s.",
    text: "Write {call}, which takes a position’s text and returns whether the player to move wins.",
    textLead:
      "Write {call}, which takes a position’s text and returns the points of the player to move less the opponent’s.",
    draws: "Write {call}, which returns the text win, loss or draw for the player to move.",
  },
  orNimValues: "To guess the nim-values instead, call your function {method}.",
  nimValueIs: "It gives {given}, and the nim-value is {value}.",
  guessed: {
    one: "It is tried on the map’s {count} position.",
    other: "It is tried on the map’s {count} positions.",
  },
});
