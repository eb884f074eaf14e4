import type { Replacement } from "./outline.js";

/** One small change of a learner's code. It keeps the number of lines. */
export interface Edit extends Replacement {
  /** The line that it is about, from 1. */
  line: number;
}

/** The edits must not overlap. */
export function applyEdits(source: string, edits: readonly Replacement[]): string {
  return edits
    .toSorted((one, other) => other.start - one.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
}

export const overlap = (one: Replacement, other: Replacement): boolean =>
  one.start < other.end && other.start < one.end;

export const lineAt = (source: string, offset: number): number =>
  source.slice(0, offset).split("\n").length;
