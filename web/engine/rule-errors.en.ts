// What can be wrong with a user's own game.
import { catalogue } from "../text/catalogue.js";

export const text = catalogue("rule-errors", {
  "not-a-rule": "A game needs a start, and a function called moves.",
  start: "start must be a list of one to six whole numbers, and not {item}.",
  scoring: "scoring must be last-move-wins, last-move-loses or lead, and not {item}.",
  text: "name and rule must be text, and not {item}.",
  position: "A position is one to six whole numbers, and not {item}.",
  length: "{position} does not fit this game, whose positions look like {item}.",
  threw: "At {position} the rule failed: {item}",
  "threw-at-once": "At {position}, which it is given as one list, the rule failed: {item}",
  nothing: "At {position} the rule returned nothing. Where there is no move, return [].",
  list: "At {position} the rule returned {item}, and not a list of moves.",
  to: "At {position} the rule gave the move {item}. A move looks like {example}, with the position that it leaves: one to six whole numbers.",
  gain: "At {position} the rule gave the move {item}. Its gain must be a number.",
  label: "At {position} the rule gave the move {item}. Its label must be text.",
  cycle: "The rule leads back to {position}, so the game may never end: {item}.",
  positions:
    "The game has more than {limit} positions, such as {position}. If it should be smaller, check that it ends.",
  moves: "The game has more than {limit} moves in all.",
});
