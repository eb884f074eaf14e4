import {
  messageFor,
  type StoneGameError,
  type StoneGameErrorCode,
  type StoneGameErrorReason,
  type StoneGameErrorValues,
} from "../engine/errors.js";
import { moveInWords, text as moves } from "../text/shared/moves.en.js";
import { text } from "../text/shared/settings.en.js";
import { excerpt, sentences } from "../text/format.js";
import { english, inLanguage } from "../text/language.js";

export type WidgetErrorCode = StoneGameErrorCode | "invalid-attribute";

/** Says what to call a setting: see `byLabel`. */
export type Namer = (setting: string) => string;
const byAttribute: Namer = (setting) => setting;
/** A message that may name settings. */
export type ErrorMessage = (nameOf: Namer) => string;

/**
 * An invalid input or a failure in the widget. `words` gives the message in the reader's language,
 * and `message` is English and names settings by their attributes.
 */
export class WidgetError extends Error {
  override readonly name = "WidgetError";
  readonly words: (nameOf?: Namer) => string;

  constructor(
    readonly code: WidgetErrorCode,
    message: ErrorMessage,
    /** The largest pile that would be accepted, which the reader is then offered. */
    readonly pileLimit?: number,
  ) {
    super(inLanguage(english, () => message(byAttribute)));
    this.words = (nameOf = byAttribute) => message(nameOf);
  }
}

export function badAttribute(
  name: string,
  value: string,
  accepts: ErrorMessage,
  code: WidgetErrorCode = "invalid-attribute",
): WidgetError {
  return new WidgetError(code, (nameOf) =>
    text.refused({ name: nameOf(name), value: excerpt(value), accepts: accepts(nameOf) }),
  );
}

/** A family as the reader would type it. In English, that is its name in an attribute. */
function typedName(family: string): string {
  const said = moveInWords(family);
  return said === inLanguage(english, () => moveInWords(family)) ? family : said;
}

/** The solver's message, with inputs and families of moves named as the reader knows them. */
function inWords(
  reason: StoneGameErrorReason,
  values: StoneGameErrorValues,
  nameOf: Namer,
): string {
  if (nameOf === byAttribute) return messageFor(reason, values);
  const { item = "", suggestion = "", families = [] } = values;
  // Fields accept a translated name, so a refused one is in an attribute, which needs the English.
  const translated = Object.keys(moves.families).find((family) => typedName(family) === item);
  if (translated) return messageFor("misspelt-family", { item, suggestion: translated });
  const [, name = "", index] = /^(\w*)(?:\[(\d+)\])?/.exec(item) ?? [];
  const input = index
    ? text.itemOf({ name: nameOf(name), place: Number(index) + 1 })
    : nameOf(name);
  return messageFor(reason, {
    ...values,
    item: reason.startsWith("input-") ? input : item,
    suggestion: typedName(suggestion),
    families: families.map(typedName),
  });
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
    return new WidgetError(code, (nameOf) => (reason ? inWords(reason, values, nameOf) : message));
  console.error(error);
  return new WidgetError("load-failed", () => text.broken);
}

/** The same error, with a first sentence that names the setting at fault. */
export function prefixed(lead: ErrorMessage, error: unknown): WidgetError {
  const { code, words, pileLimit } = asWidgetError(error);
  return new WidgetError(
    code,
    (nameOf) => sentences(code !== "load-failed" && lead(nameOf), words(nameOf)),
    pileLimit,
  );
}

/** Runs a check, and names the setting at fault if it fails. */
export function checkSetting(lead: ErrorMessage, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw prefixed(lead, error);
  }
}
