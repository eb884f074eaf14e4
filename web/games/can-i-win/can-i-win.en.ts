import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("can-i-win", {
  wins: "{player} wins.",
  nobody: "Nobody wins.",
  best: {
    one: "{player} starts, and picks {moves}.",
    other: "{player} starts, and picks any of {moves}.",
  },
  hopeless: "{player} starts, and every pick loses.",
  atOnce: "A total of 0 is reached before any pick.",
  outOfReach: "All the numbers together fall short of {total}, so the answer is false.",
  none: "none used",
  state: "With {used} used",
  first: "With no number used",
  key: "A cell lists the numbers that are used. Whoever moves next: W wins, L loses.",
  searched: {
    win: "With {used} used, a deeper search finds a win for whoever moves next.",
    loss: "With {used} used, a deeper search finds a loss for whoever moves next.",
  },
  reaches: "The total needs {needed} more, and picking {move} reaches it.",
  tryFails: "Pick {move}. The opponent then needs {left} more, and wins. Still a loss.",
  tryWorks: "Pick {move}. The opponent then needs {left} more, and loses.",
  used: "Used so far: {used}.",
  noneUsed: "No number is used yet.",
  flipsBy: "Picking {move} wins, and one winning pick is enough.",
  stands: "Every unused number leaves the opponent a win.",
  upshot: { win: "So it flips to a win.", loss: "So it is a loss." },
  arc: "+{move}",
  adds: "needs {needed}, adds {move}",
  theirs: { win: "would win", loss: "loses" },

  opening: "Pick an unused number. Whoever brings the total to {total} wins.",
  running: "The total is {sum} of {total}.",
  move: "Pick {move}",
  took: "{player} picked {move}.",
  statement:
    "Two players take turns to add a number from 1 to maxChoosableInteger (at most 20) to a running total, and each number can be used once. Whoever reaches or passes desiredTotal (at most 300) wins. Return true if the first player can force a win.",
});
