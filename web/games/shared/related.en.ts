// The sentences that the games of cpp/related share. Each game may have its own in its folder.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("related", {
  cellOrTry:
    "start, end, a cell's number up to {last}, or a move that is tried there, such as {example}",
  start: "Nothing is known yet, so we start where the game ends.",

  captions: { start: "to move", try: "so far", settled: "at best" },
  cells: "Table of positions. Arrow keys move between cells; Enter shows a cell's moves.",
  triedFrom: "The look-ups from {name}",
  notFilled: "Cell {name} is not filled in yet.",
  // These start with the visible text, so that voice control can say it.
  cell: {
    unknown: "{name} is not known yet. {state}.",
    provisional: "{name} {label} so far. {state}.",
    known: "{name} {label}. {state}.",
  },
  // For a cell whose name says all that there is to say about its position.
  namedCell: {
    unknown: "{name} is not known yet.",
    provisional: "{name}: {label} so far.",
    known: "{name}: {label}.",
  },
  capped:
    "The search visits too many states to draw, so here is only the first one, with those that it looks up.",
  explain: "Explain the answer",

  wins: "{player} wins.",
  tie: "It is a tie.",
  points: "Scores: {first} {firstScore}, {second} {secondScore}.",
  scores: "{first} has {firstScore}, and {second} has {secondScore}.",

  best: "✓ best",
  noGoodMove: "Every move loses here.",
  cheapest: "That is as cheap as it can be.",
  tooDear: "The best moves never cost more than {value}.",
  flawless: "Every move was a best move, so this result is the best possible.",
  mistakes: {
    winLoss:
      "Move {number} threw the win away: {player} chose “{move}”, and “{better}” would have won.",
    draw: "Move {number} threw the draw away: {player} chose “{move}”, and “{better}” would have held it.",
    lead: "Move {number} was a mistake: {player} chose “{move}”, and not “{better}”. With best play from there, {player}'s final lead falls from {best} to {value}.",
    points:
      "Move {number} was a mistake: {player} chose “{move}”, and not “{better}”. With best play from there, {player} ends with {value} and not {best}.",
    cost: "Move {number} was a mistake: “{move}”, and not “{better}”. It raises the worst total cost from {best} to {value}.",
  },
  // For a game that has no sentences of its own.
  defaults: {
    headlines: {
      lead: "{player} wins by {value}.",
      points: "{player} gets {value}.",
      cost: "It costs {value} at worst.",
    },
    best: "{player} starts, and plays {moves}.",
    noBest: "{player} starts, and has no winning move.",
    move: "Play {move}",
    moveCaption: "move",
    keys: {
      winLoss:
        "A cell shows a position ({axes}), and whether the player to move wins (W) or loses (L).",
      lead: "A cell shows a position ({axes}), and the lead that the player to move gains from it.",
      points:
        "A cell shows a position ({axes}), and the points that the player to move gets from it.",
      cost: "A cell shows a position ({axes}), and the most that it can cost from there.",
    },
    base: "At {position} there is nothing to look up.",
    tries: {
      win: "{move}: that leaves {next}, where the opponent wins.",
      loss: "{move}: that leaves {next}, where the opponent loses.",
      lead: "{move}: that gains {gain} and leaves {next}. Less the opponent's lead there: {sum}.",
      worth: "{move}: that is worth {value}.",
    },
    allLose: "Every move leaves the opponent a win.",
    upshots: { win: "So it is a win.", loss: "So it is a loss.", value: "So it is worth {value}." },
    theirs: { win: "would win", loss: "would lose", value: "from there" },
    opening: "Choose a move.",
    position: "The position is {position}.",
    paid: "You have paid {paid}.",
    took: "{player} chose “{move}”.",
    gained: "{player} chose “{move}”, and gained {gain}.",
  },
});
