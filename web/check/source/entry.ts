// Picks the solution from among a paste's functions, by one rule for every language.
import type { Task } from "../sandbox/protocol.js";

/** A function or method that might be the solution. */
export interface Candidate {
  name: string;
  /** The class that it is a method of. */
  owner?: string | undefined;
  /** The fewest and the most arguments that it takes. */
  arity: [number, number];
  text: string;
}

export const wordsIn = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

/**
 * The judge's name wins. Otherwise it is a function that takes the task's arguments and is no
 * other's helper; of several, a method of `Solution`, and then the longest.
 */
export function chooseEntry(candidates: Candidate[], task: Task): Candidate | undefined {
  const count = task.inputs[0]?.length ?? 0;
  // Under the judge's name, a function may ignore its arguments.
  const fitting = candidates.filter(
    ({ name, arity: [least, most] }) => least <= count && (count <= most || name === task.method),
  );
  // One that only prints is the learner's driver, and does not make a helper of what it calls.
  const returns = ({ text }: Candidate): boolean => /\breturn\b|\blambda\b|=>(?!\s*\{)/.test(text);
  const isHelper = ({ name }: Candidate): boolean =>
    fitting.some(
      (other) => other.name !== name && returns(other) && wordsIn(other.text).includes(name),
    );
  const merits = [
    ({ name }: Candidate) => name === task.method,
    returns,
    (candidate: Candidate) => !isHelper(candidate),
    ({ owner }: Candidate) => owner === "Solution",
  ];
  const best = merits.reduce(
    (left, merit) => (left.some(merit) ? left.filter(merit) : left),
    fitting,
  );
  // Of equals the last is taken, as a later definition replaces an earlier one.
  return best.toSorted((a, b) => a.text.length - b.text.length).at(-1);
}
