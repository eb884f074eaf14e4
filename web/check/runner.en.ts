import { catalogue } from "../text/catalogue.js";

export const runnerText = catalogue("runner", {
  stages: { downloading: "Fetching Python…", starting: "Starting…", running: "Running…" },
  cppStages: {
    downloading: "Fetching the compiler…",
    starting: "Starting…",
    running: "Compiling…",
  },
  notRecorded: "This code could not be recorded, so there is no replay.",
  rightBefore: "Every answer that it gave is right.",
  gave: "It returned {value}.",
  block: "Of the blocks of code, the one at line {line} was run.",
  printsCut: "Only the first {count} characters are shown.",

  tooSlow: "It is too slow.",
  endless: "It seems never to end.",
  checkLoops: "Check that each loop’s counter moves on, on every path through the loop.",
  unfinished: "It did not finish: it got through {count} of {total} tests.",
  neverBegan: "The limit of {seconds} seconds ran out in the lines outside your function.",
  grows: "Its work grows with the input, and the judge’s largest is beyond any loop or table.",
  findFormula: "Print the first 20 answers, and look for a pattern that a formula can give.",
  outgrewStack: "For {input} its calls outgrew the browser’s stack, so no larger input was tried.",
  unknownStack: "The judge’s stack may be larger, so it may pass there.",
  fillTable:
    "A table that is filled in a loop needs no recursion, and can be checked to the end here.",
  maybeSlow:
    "This device may be slower than the judge, so submit it. If it runs out of time there too, paste the report here.",

  failures: {
    syntax: "The code has a syntax error.",
    "no-function": "There is no function here that takes the problem’s input.",
    exception: "The code raised an error.",
    "stack-overflow":
      "The calls went too deep for the browser’s stack. Check that the recursion ends, or fill a table in a loop.",
    memory: "The code ran out of memory.",
    "missing-module": "Only Python’s standard library can be imported here.",
    "missing-library": "It needs a library that we lack. The judge may have it.",
    compile: "It does not compile.",
    index: "It used an index out of range, an empty container or a bad pointer.",
    overflow: "A result did not fit in its integer type.",
    division: "It divided by zero.",
    "no-return": "A function reached its end without returning a value.",
    uninitialised:
      "It read a bool that was never given a value. A local array does not start as false.",
  },
  localImport: "It imports {file}, which is not here. Paste that file’s code too.",
  pointerAndLength:
    "It takes a pointer and a length, as in C. Make it take a vector<int>, as in C++.",
  outOfReach:
    "{method} must take the judge’s arguments, and must not be in a class that is nested in another.",
  atLine: "Line {line}: {message}",

  obstacles: {
    "no-sandbox": "This page cannot run code.",
    "sandbox-failed": "The code could not be run this time.",
    "no-python": "This site does not have Python.",
    "python-failed": "Python did not load, but you can try again.",
    "no-cpp": "This site has no C++ compiler.",
    "cpp-failed": "The C++ compiler did not load, but you can try again.",
    offline: "Running this code needs a connection.",
  },
  useJavaScript: "JavaScript runs without Python’s download, so you can write it in that.",
  runYourself: "Add these lines below your solution, run it yourself, and paste what it prints.",
  printLines: "Lines to add",
  compiled: "This code needs a compiler elsewhere.",
  runElsewhere: "This program holds your code. Run it anywhere, and paste what it prints.",
  otherLanguage: "This language cannot run here.",
  printYourself: "Print each pile from 1 to 60 with its answer, and paste that.",
});
