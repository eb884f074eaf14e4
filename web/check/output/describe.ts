// Says how a paste was read, or why it could not be.
import { excerpt, formatList, sentences } from "../../text/format.js";
import { largestChecked as limit, largestPaste } from "./limits.js";
import type { Assumption, Reading } from "./reading.js";
import { outputText as text } from "./output.en.js";

const shownWords = 5;

/** Names one of several meanings, for the learner to choose. */
export function describeAssumption(assuming: Assumption): string {
  if ("firstPile" in assuming) return text.firstPile({ pile: assuming.firstPile });
  return "listed" in assuming ? text.listed[assuming.listed] : text.columns(assuming);
}

export function describeReading(reading: Reading): string {
  if (reading.form === "unreadable") {
    const { line = 1, text: token = "" } = reading.at ?? {};
    const megabytes = largestPaste / 1e6;
    return text.faults[reading.fault]({ line, token: excerpt(token), limit, megabytes });
  }
  const { form, meanings, notes } = reading;
  const [{ answers, assuming } = { answers: [] }] = meanings;
  const [skipped] = notes.skipped;
  const words = notes.ignored.slice(0, shownWords).map(excerpt);
  return sentences(
    text.forms[form]({ count: answers.length }),
    meanings.length === 1 && form !== "pairs" && assuming && describeAssumption(assuming),
    notes.inverted && text.inverted,
    notes.blank && text.blank({ word: notes.blank }),
    skipped &&
      text.skipped({
        count: notes.skipped.length,
        line: skipped.line,
        start: excerpt(skipped.text),
      }),
    words.length > 0 &&
      text.ignored({ words: formatList(words) + (notes.ignored.length > shownWords ? "…" : "") }),
    notes.cut && text.cut({ limit }),
  );
}
