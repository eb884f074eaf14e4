import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("tree", {
  algorithm: "Algorithm",
  algorithms: { recursion: "Recursion", memo: "With a memo", table: "Table" },
  titles: {
    recursion: {
      one: "Plain recursion on {count} stone",
      other: "Plain recursion on {count} stones",
    },
    memo: {
      one: "Recursion with a memo on {count} stone",
      other: "Recursion with a memo on {count} stones",
    },
    table: { one: "The table on {count} stone", other: "The table on {count} stones" },
  },
  firstCall: "The run starts with wins({pile}).",
  triesMoves: "It tries its moves from the smallest.",
  call: "wins({caller}) takes {take} and calls wins({pile}).",
  callAgain: "The last try left a win, so wins({caller}) takes {take} and calls wins({pile}).",
  memoHit: {
    win: "The memo has it: a win, with no more calls.",
    loss: "The memo has it: a loss, with no more calls.",
  },
  noMove: { win: "There is no move: a win.", loss: "There is no move: a loss." },
  solvedAgain: "That pile was solved before, and is now solved again.",
  returns: {
    win: {
      one: "wins({pile}) returns a win after {count} call.",
      other: "wins({pile}) returns a win after {count} calls.",
    },
    loss: {
      one: "wins({pile}) returns a loss after {count} call.",
      other: "wins({pile}) returns a loss after {count} calls.",
    },
  },
  memoAnswered: "The memo answered {repeats} of them.",
  repeats: "Repeats of a pile already solved: {repeats}.",
  tooBig: "This tree has {calls} calls and is {depth} deep: too much to draw, so it is counted.",
  tree: "Call tree",
  scrollHint: "Scroll inside the box to see the other calls.",
  treeSoFar: "Call tree. The piles called so far, in order: {piles}.",
  legend: { repeated: "solved again", memoHit: "memo hit" },
  costs: { one: "The cost of {count} stone", other: "The cost of {count} stones" },
  measure: "Measure",
  measures: { lookUps: "Look-ups", calls: "Calls", depth: "Stack depth" },
  deepStack:
    "Even with a memo, the stack is {depth} calls deep. Python's default recursion limit is 1,000, and with lru_cache Python 3.11 already fails near n = 500 in the classic game; the point varies by version and judge. The table needs no stack.",
  growth: "Growth on a log scale",
  chart:
    "{measure} against n, on a log scale. At n = {n}: plain recursion, {recursion}; recursion with a memo, {memo}; the table, {table}.",
});
