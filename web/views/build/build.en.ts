import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("build", {
  title: "Build the solution",
  task: "Fill the five gaps to see the table that your code gives.",
  meaning: "dp[i] should say whether the player to move wins with i stones, and a move takes j*j.",
  classicOnly:
    "This exercise is about the classic game: squares, and the last move wins. Other rules are ignored here.",
  gaps: {
    baseCase: "Base case",
    firstRoot: "First root",
    bound: "Bound",
    lookUp: "Look-up",
    onHit: "On a hit",
  },
  emptyGap: "{gap}: empty",
  filledGap: "{gap}: {code}",
  questions: {
    baseCase: "Does an empty pile win?",
    firstRoot: "Which j is tried first?",
    bound: "How long does the loop go on?",
    lookUp: "What does each try look for?",
    onHit: "When it finds that, what is stored?",
  },
  restart: "Start again",
  table: "Your table",
  // What the choice at fault did. Each wrong choice has its own sentence.
  did: {
    baseWin: "Your base case calls 0 a win.",
    zero: "At pile {pile} your loop starts with j = 0, so it reads dp[{pile}] itself. That is still a loss, and passes for a way out.",
    two: "At pile {pile} your loop starts with j = 2, so it never tries taking {take}, and calls {pile} a loss.",
    squareBelow:
      "At pile {pile} your bound ends the loop before j*j reaches {take}, so it calls {pile} a loss.",
    onlyOne:
      "At pile {pile} your bound ends the loop after j = 1, so it never tries taking {take}, and calls {pile} a loss.",
    winAfterSquare:
      "At pile {pile} your look-up wants a win, so it passes over the loss in dp[{left}], and calls {pile} a loss.",
    lossAfterRoot:
      "At pile {pile}, with j = {root}, your look-up finds a loss in dp[{read}], and takes it for a way out.",
    storesLoss: "At pile {pile} your code finds the loss in dp[{left}], and then stores a loss.",
    copy: "At pile {pile} your code finds the loss in dp[{left}], and then copies it to dp[{pile}].",
  },
  but: {
    noMove: "But with no stones, the player to move has lost.",
    noTake: "But taking no stones is not a move.",
    wins: "But taking {take} leaves the opponent {left}, a loss, so {pile} wins.",
    square: "But that move takes {take} stones, not {root}, and leaves {left}, a win.",
    theirs: "But that loss is the opponent's, so {pile} wins.",
  },
  right: "Every cell is right, here and up to pile {last}.",
  solved: "You have written the solution.",
});
