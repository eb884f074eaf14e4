// Reads what a learner's program printed, or the judge reported. The text is only ever matched.
import { readAnswers } from "./answers.js";
import { isTooLarge, largestChecked } from "./limits.js";
import { readProgramOutput, type ProgramOutput } from "../../../runner/programs/output.js";
import { unreadable, type Reading } from "./reading.js";
import { readReport, type Report } from "./report.js";
import { blankWord } from "./words.js";

const wordsIn = (text = ""): string[] => text.match(/\w+/g) ?? [];
const truthsIn = (text?: string): boolean[] =>
  wordsIn(text)
    .filter((word) => /^(true|false|0|1)$/i.test(word) || blankWord.test(word))
    .map((word) => /^[t1]/i.test(word));

function fromProgram({ results, missing, skipped }: ProgramOutput): Reading {
  const odd = results.find(({ text }) => truthsIn(text).length !== 1);
  if (odd) return unreadable("not-an-answer", odd);
  const answers = results.map(({ key, text }) => ({ pile: key, wins: truthsIn(text)[0] === true }));
  const notes = { skipped, missing, ignored: [], inverted: false, cut: false };
  return { form: "pairs", meanings: [{ answers }], notes };
}

function fromReport({ verdict, cases, error }: Report): Reading {
  // One case may hold several inputs, a line each, and is followed by the rest of the page.
  const calls = cases.flatMap(({ input, output, expected }) => {
    const piles = /^[\s\d:=n]*/.exec(input)?.[0].match(/\d+/g) ?? [];
    const [given, wanted] = [truthsIn(output), truthsIn(expected)];
    // The judge takes None or undefined for no answer, even where false is right.
    const isBlank = blankWord.test(wordsIn(output)[0] ?? "");
    return piles.map((pile, at) => ({
      pile: Number(pile),
      wins: given[at],
      expected: wanted[at],
      isBlank,
    }));
  });
  if (calls.some(({ pile }) => pile > largestChecked)) return unreadable("above-limit");
  const answers = calls.flatMap(({ pile, wins, expected, isBlank }) =>
    wins === undefined ? [] : { pile, expected, wins: isBlank ? undefined : wins },
  );
  const failed = calls.find(
    ({ wins, expected, isBlank }) => isBlank || wins === undefined || wins !== (expected ?? wins),
  );
  if (!verdict && answers.length === 0) return unreadable("no-answers");
  return {
    form: "report",
    verdict: verdict ?? (failed ? "wrong" : "accepted"),
    pile: verdict === "accepted" ? undefined : (failed ?? (verdict && calls[0]))?.pile,
    answers,
    error,
  };
}

function withinLimit(reading: Reading): Reading {
  if (!("meanings" in reading)) return reading;
  const all = reading.meanings.flatMap(({ answers }) => answers);
  const cut = all.some(({ pile }) => pile > largestChecked);
  if (cut && all.every(({ pile }) => pile > largestChecked)) return unreadable("above-limit");
  const meanings = reading.meanings.map((meaning) => ({
    ...meaning,
    answers: meaning.answers.filter(({ pile }) => pile <= largestChecked),
  }));
  return { ...reading, meanings, notes: { ...reading.notes, cut: cut || reading.notes.cut } };
}

/** Takes time in proportion to the paste, and never throws. */
export function readOutput(paste: string): Reading {
  if (isTooLarge(paste)) return unreadable("too-large");
  const output = readProgramOutput(paste);
  if (output) return withinLimit(fromProgram(output));
  const report = readReport(paste);
  return report ? fromReport(report) : withinLimit(readAnswers(paste));
}
