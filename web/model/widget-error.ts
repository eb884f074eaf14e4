import { messageFor, type StoneGameError, type StoneGameErrorCode } from "../engine/errors.js";
import { text } from "../text/en/settings.js";
import { excerpt, sentences } from "../text/format.js";
import { english, inLanguage, type LazyMessage } from "../text/language.js";

export type WidgetErrorCode = StoneGameErrorCode | "invalid-attribute";

/**
 * An invalid input or a failure in the widget. `words` gives the message in the reader's language,
 * and `message` is English.
 */
export class WidgetError extends Error {
  override readonly name = "WidgetError";

  constructor(
    readonly code: WidgetErrorCode,
    readonly words: LazyMessage,
    /** The largest pile that would be accepted, which the reader is then offered. */
    readonly pileLimit?: number,
  ) {
    super(inLanguage(english, words));
  }
}

export function badAttribute(
  name: string,
  value: string,
  accepts: LazyMessage,
  code: WidgetErrorCode = "invalid-attribute",
): WidgetError {
  return new WidgetError(code, () =>
    text.refused({ name, value: excerpt(value), accepts: accepts() }),
  );
}

/**
 * Only our own errors have a message for the reader. They are recognised by name, because a page
 * may have two copies of each class.
 */
export function asWidgetError(error: unknown): WidgetError {
  const known = Object(error) as WidgetError | StoneGameError;
  if (known.name === "WidgetError") return known;
  const { name, code, reason, values, message } = known;
  if ((name as string) === "StoneGameError")
    return new WidgetError(code, () => (reason ? messageFor(reason, values) : message));
  console.error(error);
  return new WidgetError("load-failed", () => text.broken);
}

/** The same error, with a first sentence that names the setting at fault. */
export function prefixed(lead: LazyMessage, error: unknown): WidgetError {
  const { code, words, pileLimit } = asWidgetError(error);
  return new WidgetError(
    code,
    () => sentences(code !== "load-failed" && lead(), words()),
    pileLimit,
  );
}

/** Runs a check, and names the setting at fault if it fails. */
export function checkSetting(lead: LazyMessage, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw prefixed(lead, error);
  }
}
