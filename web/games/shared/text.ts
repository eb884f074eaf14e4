// What the similar problems share. Each has its own sentences in related/.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("related", {
  steps: "start, end, a cell's number up to {last}, or a move that is tried there, such as 4:1",
  start: "Nothing is known yet, so we start where the game ends.",

  captions: { start: "to move", try: "so far", settled: "at best" },
  table: "Table of states. Each cell leads to its own step.",
  // These start with the visible text, so that voice control can say it.
  cell: {
    unknown: "{name} is not known yet. {state}.",
    provisional: "{name} {label} so far. {state}.",
    known: "{name} {label}. {state}.",
  },
  capped:
    "The search visits too many states to draw, so here is only the first one, with those that it looks up.",
  explain: "Explain the answer",

  yourMove: "Your move, {player}.",
  toMove: "{player} to move.",
  wins: "{player} wins.",
  tie: "It is a tie.",
  scores: "{first} has {firstScore}, and {second} has {secondScore}.",
  moves: "Moves",
  best: "✓ best",
  undo: "Undo",
  restart: "Restart",
  hints: "Hints",
  side: "Who plays",
  youAre: "You are {player}",
  twoPeople: "Two people",
});
