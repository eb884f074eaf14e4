import { messageFor, type StoneGameError, type StoneGameErrorCode } from "../engine/errors.js";
import { text } from "../text/en/settings.js";
import { excerpt, sentences } from "../text/format.js";
import { english, inLanguage, type Words } from "../text/language.js";

export type ProblemCode = StoneGameErrorCode | "invalid-attribute";

/** Something that the widget refuses or could not do. `words` are for its reader, and `message` is English. */
export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly code: ProblemCode,
    readonly words: Words,
    /** The largest pile that would be accepted, which the reader is then offered. */
    readonly pileLimit?: number,
  ) {
    super(inLanguage(english, words));
  }
}

export function badAttribute(
  name: string,
  value: string,
  accepts: Words,
  code: ProblemCode = "invalid-attribute",
): Problem {
  return new Problem(code, () => text.refused({ name, value: excerpt(value), accepts: accepts() }));
}

/** Only our own errors have words for a reader. By name: a page may hold two copies of each class. */
export function asProblem(error: unknown): Problem {
  const known = Object(error) as Problem | StoneGameError;
  if (known.name === "Problem") return known;
  const { name, code, reason, values, message } = known;
  if ((name as string) === "StoneGameError")
    return new Problem(code, () => (reason ? messageFor(reason, values) : message));
  console.error(error);
  return new Problem("load-failed", () => text.broken);
}

/** A refusal, after a sentence that names the setting at fault. */
export function naming(lead: Words, error: unknown): Problem {
  const { code, words, pileLimit } = asProblem(error);
  return new Problem(code, () => sentences(code !== "load-failed" && lead(), words()), pileLimit);
}

/** Runs a check, and names the setting at fault if it fails. */
export function blaming(lead: Words, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw naming(lead, error);
  }
}
