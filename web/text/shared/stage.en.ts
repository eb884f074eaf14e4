import { catalogue } from "../catalogue.js";

export const text = catalogue("stage", {
  toMove: "Player to move",
  opponent: "Opponent",
  mover: {
    start: "to move",
    try: "a loss so far",
    flip: "flips to a win",
    stands: "stays a loss",
    stuck: "no move",
  },
  wouldWin: "would win",
  losingSeat: "would lose",
  take: "take {take}",
  try: "try {take}",
  leave: "leave {count}",
  stones: { one: "{count} stone", other: "{count} stones" },
});
