import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("quiz", {
  progress: "Question {number} of {total} · Score {score}",
  prompts: {
    winner: {
      one: "Who wins with {count} stone, if {player} starts?",
      other: "Who wins with {count} stones, if {player} starts?",
    },
    take: {
      one: "{player} faces {count} stone. Choose every take that wins.",
      other: "{player} faces {count} stones. Choose every take that wins.",
    },
    cells: "Fill in the next three cells.",
  },
  classicRules: "Each move takes a square number of stones. Whoever cannot move loses.",
  takes: { one: "Each move takes {takes} stone.", other: "Each move takes {takes} stones." },
  takesFromSet: "Each move takes a number of stones from this set: {moves}.",
  stuckLoses: "Whoever cannot move loses.",
  lastMoveLoses: "Whoever makes the last move loses.",
  known: "The table so far",

  answers: "Answers",
  take: "Take {take}",
  noTake: "None wins",
  pile: "Pile {pile}",
  win: "Win",
  loss: "Loss",
  check: "Check",
  signs: { right: "✓", wrong: "✗", missed: "✓" },
  marks: {
    right: "{name} (chosen and right)",
    wrong: "{name} (chosen but wrong)",
    missed: "{name} (right but not chosen)",
  },

  right: "✓ Right.",
  wrong: "✗ Not quite.",
  winner: "{player} wins.",
  withheld: "The reason would give away a later answer.",
  leavesLoss: "Taking {take} leaves {left}, a loss for the opponent.",
  leavesWin: "Taking {take} leaves {left}, a win for the opponent.",
  winningTakes: { one: "The only take that wins is {takes}.", other: "These takes win: {takes}." },

  next: "Next question",
  finalScore: "You got {score} of {total}.",
  again: "Start again",
  another: "New questions",
});
