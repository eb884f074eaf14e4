import { catalogue } from "../../text/catalogue.js";

export const outputText = catalogue("output", {
  forms: {
    values: { one: "Read as one answer.", other: "Read as a list of {count} answers." },
    pairs: {
      one: "Read as one pile and its answer.",
      other: "Read as {count} piles and their answers.",
    },
    piles: { other: "Read as a list of piles, which gives {count} answers." },
  },
  report: "Read as the judge’s report.",
  questions: {
    values: "Which pile is the first one for?",
    pairs: "Which columns are yours?",
    piles: "Do these piles win or lose?",
  },
  firstPile: "It starts at pile {pile}.",
  listed: { winning: "They are the winning piles.", losing: "They are the losing piles." },
  columns: "Number {pileColumn} of each row is the pile, and answer {answerColumn} is mine.",
  inverted: "By its label, true means that the pile loses.",
  blank: "“{word}” was read as false: is a return missing?",
  skipped: {
    one: "Skipped line {line}, “{start}”.",
    other: "Skipped {count} lines, the first being line {line}, “{start}”.",
  },
  ignored: "Passed over: {words}.",
  cut: "Piles above {limit} were not checked.",
  missing: {
    one: "The program stopped before its last answer.",
    other: "The program stopped with {count} answers to go.",
  },
  faults: {
    "too-large": "That paste is above the limit of {megabytes} MB.",
    "above-limit": "Only piles up to {limit} are checked.",
    "no-answers":
      "There are no answers from line {line} on. Paste code, its output or the judge’s report.",
    "not-an-answer": "“{token}” on line {line} is not an answer such as True, 0 or W.",
    "after-gap": "“{token}” on line {line} comes after an empty entry.",
    "out-of-order": "“{token}” on line {line} is out of order for a list of piles.",
    "no-answer-for-pile": "Pile {token} on line {line} has no answer.",
    misfit: "“{token}” on line {line} does not fit the entries before it.",
  },
});
