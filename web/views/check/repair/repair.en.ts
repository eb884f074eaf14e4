import { catalogue } from "../../../text/catalogue.js";

export const text = catalogue("repair", {
  searching: "Looking for a small change that mends it…",
  confirming: "Trying a change on every test…",
  found: {
    one: "One small change on line {line} makes every test pass.",
    two: "Two small changes on line {line} make every test pass.",
    twoLines: "Two small changes, on lines {line} and {other}, make every test pass.",
  },
  foundSoFar: {
    one: "One small change on line {line} makes it right on every test that this browser can finish.",
    two: "Two small changes on line {line} make it right on every test that this browser can finish.",
    twoLines:
      "Two small changes, on lines {line} and {other}, make it right on every test that this browser can finish.",
  },
  show: "Show the change",
  change: "The change",
  apply: "Apply the change",
  applied: "The change is now in your code.",
  runAgain: "Run it again",
  undo: "Undo the change",
});
