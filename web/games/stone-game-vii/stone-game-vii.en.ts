import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("stone-game-vii", {
  moves: {
    left: "Remove {stone} (left)",
    right: "Remove {stone} (right)",
    only: "Remove {stone}",
  },
  best: {
    left: "{player} starts, and removes the left stone.",
    right: "{player} starts, and removes the right stone.",
    either: "{player} starts, and either end is as good.",
  },
  arcs: {
    left: "left",
    right: "right",
  },
  stretch: "stones {range}",
  opening: "Remove a stone from either end, and score all that remain.",
  took: "{player} removed the stone worth {stone}, and scored {gain}.",
  statement:
    "Stones lie in a row, each with a value. A turn removes the stone at either end, and scores the sum of those that remain. Alice starts, and each plays to end as far ahead, or as little behind, as possible. Return Alice’s final score less Bob’s.",
  example: "[5, 3, 1, 4, 2] → 6. There are 2 to 1,000 values, from 1 to 1,000.",
  hints: {
    state:
      "What is left is always one stretch of the row, from stone i to stone j. Keep the mover’s lead on that stretch.",
    moves: "Remove stone i or stone j. That leaves i + 1 to j, or i to j − 1.",
    value:
      "It is the sum of what remains, less the opponent’s lead on it. Prefix sums give any stretch’s sum in one step.",
    base: "Removing the last stone scores nothing, so a stretch of one has a lead of 0. Fill the shorter stretches first.",
  },
});
