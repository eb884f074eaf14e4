// Reads what our own C++ and Java programs print, from among the learner's prints.

/** Starts "@check 520 calls", and then a line such as "@check 7 false" for each call. */
export const programMark = "@check";

export interface ProgramOutput {
  /** `key` is the call's one number, or else its index. `text` is what it returned. */
  results: { key: number; text: string }[];
  /** Calls that were announced and never answered: the program crashed, or was stopped. */
  missing: number;
}

export function readProgramOutput(paste: string): ProgramOutput | undefined {
  if (!paste.includes(programMark)) return undefined;
  const results: ProgramOutput["results"] = [];
  let announced = 0;
  // Not anchored at its start, because a print with no line break runs into our line.
  for (const [, key, text] of paste.matchAll(new RegExp(`${programMark} (\\d+) (\\S+) *$`, "gm"))) {
    if (text === "calls") announced = Number(key);
    else if (text) results.push({ text, key: Number(key) });
  }
  return { results, missing: Math.max(0, announced - results.length) };
}
