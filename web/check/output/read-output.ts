// Reads the answers that a learner's program printed for piles. The text is only ever matched.
import { readAnswers } from "./answers.js";
import { isTooLarge, largestChecked } from "./limits.js";
import { unreadable, type Reading } from "./reading.js";

/** Takes time in proportion to the paste, and never throws. */
export async function readOutput(paste: string): Promise<Reading> {
  if (isTooLarge(paste)) return unreadable("too-large");
  const reading = await readAnswers(paste);
  if (reading.form === "unreadable") return reading;
  const all = reading.meanings.flatMap(({ answers }) => answers);
  const cut = all.some(({ pile }) => pile > largestChecked);
  if (cut && all.every(({ pile }) => pile > largestChecked)) return unreadable("above-limit");
  const meanings = reading.meanings.map((meaning) => ({
    ...meaning,
    answers: meaning.answers.filter(({ pile }) => pile <= largestChecked),
  }));
  return { ...reading, meanings, notes: { ...reading.notes, cut: cut || reading.notes.cut } };
}
