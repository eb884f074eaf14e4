import { catalogue } from "../../text/catalogue.js";

export const text = catalogue("check", {
  title: "Check my code",
  paste: "Paste your code, its output or the judge’s report",
  pasteRelated: "Paste your code or the judge’s report",
  privacy: "Nothing that you paste leaves this device.",
  check: "Check",
  run: {
    python: "Run Python",
    javascript: "Run JavaScript",
    typescript: "Run TypeScript",
    cpp: "Make a C++ test",
    java: "Make a Java test",
  },
  download: "The first run fetches Python, {megabytes} MB.",
  loading: "Starting…",
  started: "Running your code…",
  rules: "Checked with these moves: {moves}.",
  nim: "Nim Game’s judge goes on to 2³¹ − 1, beyond any table: there, look for a formula.",
  misere: "The last move loses.",
  mistakes: "See common mistakes",

  unreadable: "That could not be read.",
  lonePile: "Read as a pile at which your answer is wrong.",
  allRight: { one: "That answer is right.", other: "All {count} answers are right." },
  cutShort: "The program stopped early.",
  wrong: {
    win: "Pile {pile} is a loss, but you call it a win.",
    loss: "Pile {pile} is a win, but you call it a loss.",
    neither: "Pile {pile} gets neither true nor false.",
  },
  wrongCount: "In all, {count} of {total} answers are wrong.",
  judge: {
    accepted: "The judge accepted it.",
    wrong: "The judge found a wrong answer.",
    "too-slow": "It ran out of time on the judge.",
    error: "It failed with an error.",
  },
  judgeAt: {
    "too-slow": "It ran out of time on the judge, at pile {pile}.",
    error: "It failed with an error at pile {pile}.",
  },

  yours: "Your answers",
  right: "The right answers",
  prints: "What your code printed",
  suspects: {
    one: "This bug gives the same answers:",
    other: "Each of these bugs gives the same answers:",
  },
  manySuspects: "{count} known bugs fit. Your code, or more answers, would narrow it down.",
  usualCause: "The usual cause:",
  showTable: "Watch the table for this input",
  showFix: "Show the fix",

  next: {
    missed:
      "You miss the take of {take}. At pile {pile}, check that your code tries it, and that it finds pile {left} losing.",
    claimed:
      "You claim a win that is not there. At pile {pile}, print the take that your code trusts, and look at the pile that it leaves.",
    baseCase: "There is no move here, so look at your base case.",
    noAnswer: "Check that every path through the function returns true or false.",
    further:
      "These stop at pile {last}. Next, paste the code itself, to try it on large piles and against the clock.",
    submit: "Next, submit it. If the judge still refuses it, paste the report here.",
    pasteCode: "Paste the code itself, to try it on hundreds of piles.",
    judgeDiffers:
      "The answer shown is right for these rules. Check that they are the judge’s, and that you return true or false.",
    cutShort: "The answers so far are right. Look for a crash or an endless loop at the next pile.",
  },
  otherCauses: {
    time: "If you have a memo or a table, check that the inner loop ends, that it stops at √i and not at i, and that it stops at the first flip.",
    index:
      "If your table has n + 1 cells, check that the inner loop stops at j*j ≤ i and not at j*j ≤ n: the index would go below 0.",
    depth:
      "If it fails at tiny n too, check that the loop starts at j = 1: with j = 0 the function calls itself on the same pile for ever.",
  },
});
