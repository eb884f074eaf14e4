// Reads what our own C++ and Java programs print, from among the learner's prints.
import type { Place } from "../../views/check/output/reading.js";
import { placesIn } from "../../views/check/output/scan.js";

/** Starts "@check 520 calls", and then a line such as "@check 7 false" for each call. */
export const programMark = "@check";

export interface ProgramOutput {
  /** `key` is the call's one number, or else its index. `text` is what it returned. */
  results: (Place & { key: number })[];
  /** Calls that were announced and never answered: the program crashed, or was stopped. */
  missing: number;
  skipped: Place[];
}

export function readProgramOutput(paste: string): ProgramOutput | undefined {
  if (!paste.includes(programMark)) return undefined;
  const marked = new RegExp(`${programMark} (\\d+) (\\S+)$`);
  const output: ProgramOutput = { results: [], missing: 0, skipped: [] };
  let announced = 0;
  for (const place of placesIn(paste)) {
    const [ours, key, text] = marked.exec(place.text) ?? [];
    // A print with no line break runs into our line.
    if (ours !== place.text) output.skipped.push(place);
    if (text === "calls") announced = Number(key);
    else if (text) output.results.push({ line: place.line, text, key: Number(key) });
  }
  return { ...output, missing: Math.max(0, announced - output.results.length) };
}
