// A catalogue is plain data: whole sentences, with their arguments named in braces. The compiler
// reads those names, so a call that leaves one out does not build.
import { formatList, formatNumber } from "./format.js";
import { english, language, perLocale, type Forms, type Messages } from "./language.js";
import { sharedByCopies } from "./shared-by-copies.js";

export type Value = string | number | readonly (string | number)[];

type Names<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Names<Rest>
  : never;
type Say<Name extends string> = (values: Record<Name, Value>) => string;
type FormNames<Name extends string> = "nth" extends Name ? Name : Name | "count";

/** A sentence with no arguments stays a string. Any other becomes a function of its arguments. */
export type Catalogue<Message> = Message extends string
  ? [Names<Message>] extends [never]
    ? string
    : Say<Names<Message>>
  : Message extends Forms
    ? Say<FormNames<Names<Message[keyof Message]>>>
    : { readonly [Key in keyof Message]: Catalogue<Message[Key]> };

type Values = Record<string, Value | undefined>;
type Message = Messages[string];

const argument = /\{(\w+)\}/g;
const sum = /\{\w+\}( [−+×=] \{\w+\})+/g;
const cardinals = perLocale((locale) => new Intl.PluralRules(locale));
const ordinals = perLocale((locale) => new Intl.PluralRules(locale, { type: "ordinal" }));

/**
 * Wraps text in Unicode isolates, so that a sum, a name or an English sentence is not reordered
 * inside right-to-left prose.
 */
const isolated = (opening: string, words: string): string =>
  language().rightToLeft ? `${opening}${words}\u2069` : words;

function fill(sentence: string, values: Values): string {
  return sentence
    .replace(sum, (found) => isolated("\u2066", found))
    .replace(argument, (slot, name: string) => {
      const value = values[name] ?? slot;
      if (typeof value === "number") return formatNumber(value);
      return isolated("\u2068", typeof value === "string" ? value : formatList(value));
    });
}

/**
 * Chinese puts spaces around a Latin name or a number. This removes them where the value's own
 * end is Chinese.
 */
function closedUp(sentence: string, values: Values): string {
  return sentence.replace(
    /(?<=[一-鿿]) (?=\{(\w+)\})|(?<=\{(\w+)\}) (?=[一-鿿])/g,
    (space, next?: string, last?: string) =>
      (next ? /^[“一-鿿]/ : /[”一-鿿]$/).test(String(values[next ?? last ?? ""])) ? "" : space,
  );
}

function formOf(message: unknown, { count, nth }: Values, locale: string): unknown {
  if (typeof message !== "object" || !message) return message;
  const form = (nth === undefined ? cardinals : ordinals)(locale).select(Number(nth ?? count));
  return (message as Forms)[form] ?? (message as Forms).other;
}

/** A translation may come from an author, so ignore any entry that is not a sentence. */
function say(path: string[], original: Message, values: Values): string {
  const { translations, locale } = language();
  const translated = translations
    .map((messages) =>
      path.reduce<Message>((inner, key) => (inner as Messages | undefined)?.[key], messages),
    )
    .map((message) => formOf(message, values, locale))
    .find((sentence) => typeof sentence === "string");
  if (translated !== undefined) return fill(closedUp(translated, values), values);
  return isolated("\u2066", fill(String(formOf(original, values, english.locale)), values));
}

function compile(messages: Messages, group: string[]): object {
  const compiled = {};
  for (const [key, message = ""] of Object.entries(messages)) {
    const path = [...group, key];
    const isPlain = typeof message === "string" && !message.match(argument);
    const value =
      typeof message === "object" && !("other" in message)
        ? compile(message, path)
        : (values: Values = {}) => say(path, message, values);
    Object.defineProperty(compiled, key, {
      enumerable: true,
      get: () => (isPlain ? say(path, message, {}) : value),
    });
  }
  return compiled;
}

/** The English files that have loaded, by their names without `.en.ts`. */
export const englishFiles = sharedByCopies("files", new Set<string>());
/** Each is called when one more has loaded. */
export const englishFileListeners = sharedByCopies("listeners", new Set<() => void>());

/**
 * `key` is that of these sentences in a translation. They stand in `<file>.en.ts`, and their
 * translations beside it in `<file>.<tag>.json`. Read a sentence only when it is shown, since the
 * language may change.
 */
export function catalogue<const Given extends Messages>(
  key: string,
  messages: Given,
  file = key,
): Catalogue<Given> {
  englishFiles.add(file);
  for (const listener of englishFileListeners) listener();
  return compile(messages, [key]) as Catalogue<Given>;
}
