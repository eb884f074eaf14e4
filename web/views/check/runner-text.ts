import { catalogue } from "../../text/catalogue.js";

export const runnerText = catalogue("runner", {
  stages: { downloading: "Fetching Python…", starting: "Starting…", running: "Running…" },
  trying: "Trying pile {pile}…",
  tried: {
    one: "{name} answered for pile 1.",
    other: "{name} answered for every pile from 1 to {count}.",
  },
  triedLarge: "{name} answered for every pile from 1 to {last}, and for {piles}.",
  rightBefore: "Every answer that it gave is right.",
  returned: "At pile {pile} it returned {value}.",
  printsCut: "Only the first {count} characters are shown.",

  tooSlow: "It is too slow.",
  endless: "It seems never to end.",
  checkLoops: "Check that each loop’s counter moves on, on every path through the loop.",
  rightSoFar: "All {count} answers are right, as far as it got.",
  timeUp: "The limit of {seconds} seconds ran out at pile {pile}.",
  neverBegan: "The limit of {seconds} seconds ran out in the lines outside your function.",
  maybeSlow:
    "This device may be slower than the judge, so submit it. If it runs out of time there too, paste the report here.",

  failed: "It fails before the first pile.",
  failedAt: "It fails with an error at pile {pile}.",
  failures: {
    syntax: "The code has a syntax error.",
    "no-function": "There is no function here that takes the problem’s input.",
    exception: "The code raised an error.",
    "stack-overflow":
      "The calls went too deep for the browser’s stack, which is smaller than the judge’s. Check that the recursion ends, or fill a table in a loop.",
    memory: "The code ran out of memory.",
    "missing-module": "Only Python’s standard library can be imported here.",
  },
  atLine: "Line {line}: {message}",

  obstacles: {
    "no-sandbox": "This page cannot run code.",
    "sandbox-failed": "The code could not be run this time.",
    "no-python": "This site does not have Python.",
    "python-failed": "Python did not load, but you can try again.",
    offline: "Running this code needs a connection.",
  },
  runYourself: "Add these lines below your solution, run it yourself, and paste what it prints.",
  printLines: "Lines to add",
  compiled: "C++ and Java cannot run here.",
  runProgram:
    "This program holds your code. Run it anywhere, and paste what it prints into the box above.",
  otherLanguage: "This language cannot run here.",
  printYourself: "Print each pile from 1 to 60 with its answer, and paste that.",
});
