import { catalogue } from "../text/catalogue.js";

export const text = catalogue("check", {
  title: "Check my code",
  problem: "The problem",
  write: "Write your code",
  writeOrPaste: "Write your code. Or paste it, its output or the judge’s report",
  writeOrReport: "Write your code. Or paste it, or the judge’s report",
  pasteOutput: "Paste what it prints, or the compiler’s error",
  startIn: "Start in:",
  starters: "Start from the code of LeetCode, the judge, in:",
  language: "Language of your draft",
  otherText: "Pasted text",
  hint: "Hint {number} of {total}",
  lastHint: "Last hint: code with blanks",
  yourHints: "Your hints",
  topics: {
    state: "The state.",
    moves: "The moves.",
    value: "A move’s value.",
    base: "The base case.",
  },
  startAgain: "Start again",
  stale: "This result is for the code before your edit.",
  codeOnly: "This exercise takes code only.",
  runsHere: "Write a function in Python, JavaScript, TypeScript or C++.",
  notCompiled: "It does not compile.",
  privacy: "Nothing that you paste leaves this device.",
  check: "Check",
  run: {
    python: "Run Python",
    javascript: "Run JavaScript",
    typescript: "Run TypeScript",
    cpp: "Make a C++ test",
    java: "Make a Java test",
  },
  runCpp: "Run C++",
  runDraft: "Run",
  download: "The first run fetches Python, {megabytes} MB.",
  downloadCpp: "The first run in this browser fetches a C++ compiler, {megabytes} MB.",
  wasClosed: "The page closed during the last run, perhaps for lack of memory. Your code is kept.",
  javaElsewhere: "Java needs a compiler elsewhere.",
  loading: "Starting…",
  started: "Running your code…",
  wayBack: "Back to your code",

  unreadable: "That could not be read.",
  lonePile: "Read as a pile at which your answer is wrong.",
  allRight: { one: "That answer is right.", other: "All {count} answers are right." },
  cutShort: "The program stopped early.",
  stoppedAt: "The program stopped early, at {input}.",
  wrongCount: "In all, {count} of {total} answers are wrong.",
  judge: {
    accepted: "The judge accepted it.",
    wrong: "The judge found a wrong answer.",
    "too-slow": "It ran out of time on the judge.",
    error: "It failed with an error.",
  },
  judgeFor: {
    "too-slow": "It ran out of time on the judge, for {input}.",
    error: "It failed with an error for {input}.",
  },
  otherProblem: "That is for another problem.",
  belongsTo: "It fits the problem whose function is {method}.",
  reportDiffers: "The report’s input or expected answer does not fit this problem and its rules.",
  readAsProgram: {
    one: "Read as one answer from our test program.",
    other: "Read as {count} answers from our test program.",
  },
  onlyOutput: {
    one: "Only that one printed answer was checked, and no code.",
    other: "Only these {count} printed answers were checked, and no code.",
  },

  yours: "Your answers",
  right: "The right answers",
  prints: "What your code printed",
  suspects: {
    one: "This example of ours gives the same answers, though your bug may be another:",
    other: "These examples of ours give the same answers, though your bug may be another:",
  },
  manySuspects: "{count} known bugs fit. Your code, or more answers, would narrow it down.",
  usualCause: "The usual cause:",
  showTable: "Watch the table for this input",
  playInput: "Play this input yourself",
  showOurs: "See it in our code",

  next: {
    further:
      "These stop at pile {last}. Next, paste the code itself, to try it on large piles and against the clock.",
    submit:
      "Next, submit it. If the judge still refuses it, paste its report over your code, which is kept.",
    rename: "The judge calls {method}, so rename {name} before you submit it.",
    makeAgain: "Mend your code in the editor, and make the test again.",
    answerFirst: "Answer the question above, because the likely bug depends on it.",
    notTimed:
      "Its speed was not tested. The judge’s largest input is beyond any loop or table, so it needs a formula.",
    alwaysSame:
      "It passes only because the answer on this judge is always {answer}. It does not solve the game: for {input}, which this judge never sends, it gives {given}, and that is wrong.",
    cutShort:
      "The answers so far are right. Look for a crash or an endless loop at the next input.",
  },
});
