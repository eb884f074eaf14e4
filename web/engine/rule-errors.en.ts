// What can be wrong with a user's own game.
import { catalogue } from "../text/catalogue.js";

export const text = catalogue("rule-errors", {
  "not-a-rule": "A game needs a start, and a function called moves.",
  start:
    "start must be a list of up to 64 whole numbers or a text of up to 64 characters, and not {item}.",
  scoring: "scoring must be last-move-wins, last-move-loses or lead, and not {item}.",
  text: "name and rule must be text, and not {item}.",
  repetition: "repetition must be draw, or be left out, and not {item}.",
  "not-a-function": "result and show must be functions, and not {item}.",
  "lead-endings":
    "With the scoring lead the points decide, so the rule can have no result and no repetition.",
  position: "A position of this game is up to 64 whole numbers, and not {item}.",
  "text-position": "A position of this game is a text of up to 64 characters, and not {item}.",
  "not-positions": "The positions must be a list, and not {item}.",
  ignored: "The rule reads only {limit} of the numbers in {position}, and its moves drop the rest.",
  length: "{position} does not fit this game, whose positions look like {item}.",
  threw: "At {position} the rule failed: {item}",
  "threw-at-once": "At {position}, which it is given as one list, the rule failed: {item}",
  "threw-on-length": "At {position}, which is not as long as start, the rule failed: {item}",
  nothing: "At {position} the rule returned nothing. Where there is no move, return [].",
  list: "At {position} the rule returned {item}, and not a list of moves.",
  to: "At {position} the rule gave the move {item}. A move looks like {example}, with the position that it leaves: up to 64 whole numbers.",
  "text-to":
    "At {position} the rule gave the move {item}. A move looks like {example}, with the position that it leaves: a text of up to 64 characters.",
  parts:
    "At {position} the rule gave the move {item}. Its parts must be a list of positions like start, as in {example}.",
  "parts-scoring":
    "At {position} the rule gave the move {item}. Parts combine by XOR, which needs the scoring last-move-wins. Keep them all in one position instead.",
  "parts-result":
    "Parts combine by XOR, which needs the last move to win. But result also ends this game.",
  "parts-cycle":
    "Parts combine by XOR, which needs a game that ends. But the rule leads back to {position}: {item}.",
  result: "At {position} result returned {item}. It must return win, loss, draw or nothing.",
  show: "At {position} show returned {item}, and not text.",
  overflow: "At {position} the gains add up to more than a number can hold.",
  gain: "At {position} the rule gave the move {item}. Its gain must be a number.",
  label: "At {position} the rule gave the move {item}. Its label must be text.",
  cycle:
    "The rule leads back to {position}, so the game may never end: {item}. If endless play is a draw, set repetition to draw.",
  positions:
    "The game has more than {limit} positions, such as {position}. If it should be smaller, check that it ends.",
  moves: "The game has more than {limit} moves in all.",
});
