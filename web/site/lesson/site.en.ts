// What the lesson's script says. The lesson itself is in web/site/prose.
import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("site", {
  tagline: {
    // Between the takes of a list that trails off, where `Intl` would put an "and" in Spanish.
    comma: ", ",
    endless: "Take {takes}… stones.",
    many: "Take {takes}… up to {last} stones.",
    few: { one: "Take {takes} stone.", other: "Take {takes} stones." },
    unknown: "Take turns to take stones.",
    otherGames: {
      "stone-game": "Here: Stone Game. Take a pile from either end.",
      "stone-game-ii": "Here: Stone Game II. Take piles from the front.",
      "can-i-win": "Here: Can I Win. Add an unused number.",
      "guess-number": "Here: Guess Number II. A wrong guess costs itself.",
      "divisor-game": "Here: Divisor Game. Subtract a divisor.",
      "stone-game-iii": "Here: Stone Game III. Take 1, 2 or 3 from the front.",
      "stone-game-vii": "Here: Stone Game VII. Remove an end, score the rest.",
    },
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
