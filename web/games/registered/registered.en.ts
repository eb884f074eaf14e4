// The sentences for a game that a page has registered. The rest are those of the default presentation.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("registered", {
  named: "{name}: {rule}",
  onlyNamed: "The game is {name}.",
  unusedGains: "The gains are not counted, since scoring is not set to lead.",
  best: "{player} plays “{move}”, which leaves {next}.",
  bestUnnamed: "{player} moves to {next}.",
  alsoBest: { one: "{count} other move is as good.", other: "{count} other moves are as good." },
  move: "Move to {next}",
  over: "At {position} there is no move.",
  keys: {
    winLoss: "A cell shows whether the player to move wins (W) or loses (L).",
    lead: "A cell shows the lead that the player to move gains from there.",
  },
  axes: "The row is a position’s first number, and the column its second.",
  tries: {
    win: "“{move}” leaves {next}, where the opponent wins.",
    loss: "“{move}” leaves {next}, where the opponent loses.",
    lead: "“{move}” gains {gain} and leaves {next}. Less the opponent’s lead there: {sum}.",
  },
  asks: {
    winLoss:
      "Write {call}, which takes a position’s numbers and returns whether the player to move wins.",
    lead: "Write {call}, which takes a position’s numbers and returns the points of the player to move less the opponent’s.",
  },
});
