// Error messages for invalid settings and typed values.
import { catalogue } from "../catalogue.js";

export const text = catalogue("settings", {
  refused: "{name} cannot be “{value}”. It accepts {accepts}.",
  accepts: {
    piles: "whole numbers with spaces between them, such as 3 8 1,000",
    questions: "up to {most} piles of at most {largest}, such as 5 7",
    step: "start, end, a pile such as 7, or a try such as 7:4",
    tableStep: "start, end, a pile up to {n}, or a take that the table tries there, such as 7:4",
    callStep: "start, end, or a call's index from 0 to {last}",
    from: "a step that is not after to",
    number: "a number from {low} to {high}",
    whole: "a whole number from {low} to {high}",
    pan: "a pile and a column, such as 120,0",
    colour: "a colour such as #fdf6e3",
    any: "any of {choices}",
    players: "two names of up to {most} characters, such as Alice,Bob",
  },
  pile: {
    empty: "The field is empty. Type a number such as 7.",
    tooLong: "“{typed}” is too long to be a pile size.",
    several: "“{typed}” is more than one number.",
    notNumber: "“{typed}” is not a number.",
    negative: "“{typed}” is negative.",
    fraction: "“{typed}” is not a whole number.",
  },
  acceptsCount: "{name} accepts a whole number.",
  acceptsRow: "values accepts whole numbers such as 5 3 4 5.",
  unclearRow: "It is not clear where one pile ends and the next begins.",
  ourGameOnly:
    "This view is for Stone Game IV only. The table, play and check views have this game.",
  checkMoves: "Check moves.",

  smallerPile: "Try a smaller n.",
  noNimLabels: "labels cannot be “nim” here.",
  pileTooLarge: "n is above the limit of {limit} for this view.",
  pilesTooLarge: "One of the piles is above the limit of {limit} for this view.",
  broken: "Part of the widget did not work. Try again, or reload the page.",
});
