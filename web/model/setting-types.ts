// The types that a setting can have, and how the text of each is read.
import { limits } from "../engine/limits.js";
import { text } from "../text/shared/settings.en.js";
import { sentences } from "../text/format.js";
import type { LazyMessage } from "../text/language.js";
import { withPlainRanges } from "./move-phrases.js";
import { plainPunctuation, readPile } from "./read-pile.js";
import {
  badAttribute,
  WidgetError,
  type ErrorMessage,
  type WidgetErrorCode,
} from "./widget-error.js";

export interface SettingType<Value> {
  type: "number" | "text" | "flag" | "choice" | "list" | "colour";
  default: Value;
  choices?: readonly string[];
  /** Throws a `WidgetError` that says what `name` accepts. */
  read: (given: string, name: string) => Value;
}

type Choosing<Value, Item> = Omit<SettingType<Value>, "choices"> & { choices: readonly Item[] };

const mostQuestions = 50;
const longestName = 60;

/** The items of a list, whatever its separators and outer brackets. */
export function itemsOf(list: string | null, item = /[^\s,;]+/g): string[] {
  return (
    plainPunctuation(list ?? "")
      .trim()
      .replace(/^[[({](.*)[\])}]$/s, "$1")
      .toLowerCase()
      .match(item) ?? []
  );
}

/**
 * Reads a list of piles, or returns an empty list if it cannot. Commas separate piles, as in
 * "100,200". They mark thousands when something else separates the piles, as in "1,500 2,500", or
 * when a group starts with 0, as in "1,000".
 */
export function pilesOf(list: string, read = readPile): number[] {
  const items = itemsOf(list, /[^\s,;]+(,[^\s,;]+)*/g).filter(
    (item) => item !== "and" && item !== "y",
  );
  const piles = items.flatMap((item) =>
    /^[-−–]?[1-9]\d{0,2}(,\d{3})+$/.test(item) && (items.length > 1 || item.includes(",0"))
      ? item
      : item.split(","),
  );
  // Reject text such as "1 000 2 500", where spaces could be separators or thousands marks.
  if (/(^| )[-−–]?[1-9]\d* 0(0|\d\d)\b/.test(piles.join(" "))) return [];
  try {
    return piles.map((pile) => read(pile));
  } catch {
    return [];
  }
}

/** Accepts negative numbers. Each game's solver checks its own limits. */
function readSigned(item: string): number {
  const size = item.replace(/^[-−–]/, "");
  return size === item || !/^\d/.test(size) ? readPile(item) : 0 - readPile(size);
}

/** Reads a row of piles as the judge prints it: "piles = [5,3,4,5]". Throws if it cannot. */
function readRow(given: string): number[] {
  const list = plainPunctuation(given).replace(/^\s*(input\s*:)?\s*(\w+\s*=)?/i, "");
  // Inside the judge's brackets, a comma always separates two piles.
  const row = pilesOf(/^\s*\[/.test(list) ? list.replaceAll(",", ", ") : list, readSigned);
  if (row.length > 0 || itemsOf(list).length === 0) return row;
  itemsOf(list).forEach(readSigned);
  throw new WidgetError("invalid-pile", () => text.unclearRow);
}

let lastRow: { given: string; row: readonly number[] } | undefined;

/** The same, remembered: one edit reads its row many times, and 50,000 values take a while. */
export function rowOf(given: string): readonly number[] {
  if (lastRow?.given !== given) lastRow = { given, row: readRow(given) };
  return lastRow.row;
}

export type Players = readonly [string, string];

export function playersOf(names: string): Players {
  const [first = "", ...rest] = names
    .trim()
    .split(/[,，、،]/.test(names) ? /\s*[,，、،]\s*/ : /\s+/);
  return [first, rest.length === 1 ? rest.join() : ""];
}

function typed<Value>(
  type: SettingType<Value>["type"],
  initial: Value,
  accepts: LazyMessage,
  parse: (trimmed: string) => Value | false | undefined,
  code?: WidgetErrorCode,
): SettingType<Value> {
  return {
    type,
    default: initial,
    read(given, name) {
      const value = parse(plainPunctuation(given).trim());
      if (value === false || value === undefined) throw badAttribute(name, given, accepts, code);
      return value;
    },
  };
}

/** The first choice is the default. */
export function choice<const Value extends string>(
  ...choices: [Value, ...Value[]]
): Choosing<Value, Value> {
  const find = (given: string): Value | undefined =>
    choices.find((value) => value === given.toLowerCase());
  return { ...typed("choice", choices[0], () => choices.join(", "), find), choices };
}

export function anyOf<const Value extends string>(...choices: Value[]): Choosing<string, Value> {
  const known = (given: string): string | false =>
    itemsOf(given).every((item) => choices.includes(item as Value)) && given;
  return { ...typed("list", "", () => text.accepts.any({ choices }), known), choices };
}

export function number(initial: number, low: number, high: number): SettingType<number> {
  const accepts: LazyMessage = () => text.accepts.number({ low, high });
  return typed("number", initial, accepts, (given) => +given >= low && +given <= high && +given);
}

export function whole<Initial extends number | null>(
  initial: Initial,
  low: number,
  high: number,
): SettingType<Initial | number> & { range: [number, number] } {
  const parse = (given: string): number | false =>
    /^\d+$/.test(given) && +given >= low && +given <= high && +given;
  const accepts: LazyMessage = () => text.accepts.whole({ low, high });
  return { ...typed<Initial | number>("number", initial, accepts, parse), range: [low, high] };
}

export function matching(pattern: RegExp, accepts: LazyMessage): SettingType<string | null> {
  return typed<string | null>(
    "text",
    null,
    accepts,
    (given) => pattern.test(given) && given.toLowerCase(),
  );
}

/** Normalised to #rrggbb. The # may be left out, since a URL would have to escape it. */
export const colour = typed<string | null>(
  "colour",
  null,
  () => text.accepts.colour,
  (given) => {
    const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(given)?.[1]?.toLowerCase();
    return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
  },
);

export const flag: SettingType<boolean> = {
  type: "flag",
  default: false,
  read: (given) => !/^\s*(false|0)\s*$/i.test(given),
};

/** Runs `read`. If it throws, adds what the setting accepts to the error's message. */
function explained<Value>(accepts: ErrorMessage, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new WidgetError("invalid-pile", (nameOf) =>
      sentences((error as WidgetError).words(nameOf), accepts(nameOf)),
    );
  }
}

/** A whole number. The solver checks its upper limit. */
export function count(initial: number): SettingType<number> {
  return {
    type: "number",
    default: initial,
    read: (given, name) =>
      explained(
        (nameOf) => text.acceptsCount({ name: nameOf(name) }),
        () => readPile(given),
      ),
  };
}

export const row: SettingType<string | null> = {
  type: "text",
  default: null,
  read(given, name) {
    explained(
      (nameOf) =>
        text[name === "values" ? "acceptsNumbers" : "acceptsPosition"]({ name: nameOf(name) }),
      () => rowOf(given),
    );
    return given;
  },
};

/** Only its game can read it, since that knows whether it is numbers or a text. */
export const position: SettingType<string | null> = {
  type: "text",
  default: null,
  read: (given) => given,
};

/** C++ parses a move set. This only converts other languages' ranges and lists to its syntax. */
export const moveSet: SettingType<string> = {
  type: "text",
  default: "squares",
  read: (given) => withPlainRanges(plainPunctuation(given)).replace(/\s[you]\s/gi, " "),
};

/** The solver checks the number and the size of the piles. */
export const piles = typed<string | null>(
  "text",
  null,
  () => text.accepts.piles,
  (given) => pilesOf(given).length > 0 && given,
  "invalid-pile",
);

export const numbers = typed<string | null>(
  "text",
  null,
  () => text.accepts.numbers,
  (given) => pilesOf(given).length > 0 && given,
);

export const questions = typed<string | null>(
  "text",
  null,
  () => text.accepts.questions({ most: mostQuestions, largest: limits.lessonPile }),
  (given) => {
    const asked = pilesOf(given);
    const fits = asked.length <= mostQuestions && asked.every((n) => n <= limits.lessonPile);
    return asked.length > 0 && fits && given;
  },
);

/** Names stay as they were typed. */
export const players: SettingType<string> = {
  type: "text",
  default: "Alice,Bob",
  read(given, name) {
    if (playersOf(given).every(({ length }) => length > 0 && length <= longestName))
      return given.trim();
    throw badAttribute(name, given, () => text.accepts.players({ most: longestName }));
  },
};
