import { text } from "../text/shared/errors.en.js";
import { excerpt } from "../text/format.js";
import { english, inLanguage } from "../text/language.js";

export type StoneGameErrorCode =
  | "invalid-pile"
  | "invalid-moves"
  | "invalid-option"
  | "invalid-game"
  | "too-large"
  | "unsupported"
  | "load-failed"
  | "out-of-memory";

export type StoneGameErrorReason = keyof typeof text;

/** The values that an error's message mentions, such as a limit. */
export interface StoneGameErrorValues {
  limit?: number;
  /** The part of a move set, or of an input, that is at fault. */
  item?: string;
  suggestion?: string;
  families?: readonly string[];
  file?: string;
}

/** @internal */
export function messageFor(
  reason: StoneGameErrorReason,
  values: StoneGameErrorValues = {},
): string {
  const sentence = text[reason];
  if (typeof sentence === "string") return sentence;
  // Each reason comes with the values that its sentence names.
  return sentence({ ...values, item: excerpt(values.item ?? "") } as Required<typeof values>);
}

interface Details {
  reason?: StoneGameErrorReason;
  values?: StoneGameErrorValues;
  cause?: unknown;
}

/** Every error that the solver throws. The message names the cause, in English. */
export class StoneGameError extends Error {
  override readonly name = "StoneGameError";
  readonly code: StoneGameErrorCode;
  /**
   * More specific than `code`. With `values`, it is enough to write the message in any language.
   */
  readonly reason: StoneGameErrorReason | undefined;
  readonly values: StoneGameErrorValues;

  constructor(code: StoneGameErrorCode, message: string, details: Details = {}) {
    super(message, details);
    this.code = code;
    this.reason = details.reason;
    this.values = details.values ?? {};
  }
}

/** Creates an error with the English message for its reason. */
export function errorFor(
  code: StoneGameErrorCode,
  reason: StoneGameErrorReason,
  details: Omit<Details, "reason"> = {},
): StoneGameError {
  return new StoneGameError(
    code,
    inLanguage(english, () => messageFor(reason, details.values)),
    { reason, ...details },
  );
}
