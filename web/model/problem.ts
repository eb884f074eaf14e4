import type { StoneGameErrorCode } from "../engine/errors.js";

export type ProblemCode = StoneGameErrorCode | "invalid-attribute";

/** Something that the widget refuses or could not do, in words for its reader. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
  ) {
    super(message);
  }
}

/** A user's text in quotes, cut short if it is long. */
export function quote(text: string): string {
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}

export function badAttribute(name: string, value: string, accepts: string): Problem {
  return new Problem(
    "invalid-attribute",
    `${name} cannot be ${quote(value)}. It accepts ${accepts}.`,
  );
}

/** Errors from the solver carry a code. Any other came from a part of the widget that did not load. */
export function asProblem(error: unknown): Problem {
  const { code, message } = error as { code?: unknown; message: string };
  return new Problem(typeof code === "string" ? (code as ProblemCode) : "load-failed", message);
}

/** The solver's refusals, with the name of the setting at fault. */
export function naming(lead: string, error: unknown): Problem {
  const { code, message } = asProblem(error);
  return new Problem(code, code === "load-failed" ? message : `${lead} ${message}`);
}
