// Alt text, and the few words that appear only in exports.
import { catalogue } from "../catalogue.js";

export const text = catalogue("pictures", {
  heading: "{title}.",
  field: "{name}: {value}.",
  table: "A table of wins and losses. Losing piles from {first} to {last}: {losing}.",
  tableOfWins: "A table of wins and losses. No pile from {first} to {last} loses.",
  tree: "A tree of calls, each with its pile and its result.",
  choices: "Choices: {choices}.",
  choicesFor: "Choices for {name}: {choices}.",
  map: "A map of the losing piles.",
  shading: "Marks are losing piles, shaded by their share.",
  animated: "An animation in {count} steps. This is the last of them.",
});
