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
  took: "{player} removed {stone}, and scored {gain}.",
});
