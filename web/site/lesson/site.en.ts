// What the lesson's script says. The lesson itself is in the lesson*.html files.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("site", {
  tagline: {
    // Between the takes of a list that trails off, where `Intl` would put an "and" in Spanish.
    comma: ", ",
    endless: "Take {takes}… stones.",
    many: "Take {takes}… up to {last} stones.",
    few: { one: "Take {takes} stone.", other: "Take {takes} stones." },
    unknown: "Take turns to take stones.",
    wins: "The last move wins.",
    loses: "The last move loses.",
  },
  otherProblem: "Check it on that problem’s page →",
  players: "{first} and {second} take turns.",
  presets: {
    classic: "Stone Game IV",
    misere: "Misère: the last move loses",
    withTwo: "Squares plus 2",
    nim: "Nim Game (LeetCode 292)",
    cubes: "Cubes",
    primes: "Primes",
    fibonacci: "Fibonacci",
  },
  ownRules: "Your own",
});
