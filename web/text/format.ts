// Numbers, lists and quotations, as they stand inside sentences.
import { perLocale } from "./language.js";

const numbers = perLocale((locale) => new Intl.NumberFormat(locale));
const lists = perLocale((locale) => new Intl.ListFormat(locale, { style: "narrow" }));
const alternatives = perLocale((locale) => new Intl.ListFormat(locale, { type: "disjunction" }));
const longestQuote = 24;

export const formatNumber = (value: number): string => numbers().format(value);

/** "1, 4, 9". If an item contains a comma itself, a dot separates them instead: "1,000 · 4". */
export function formatList(items: readonly (number | string)[]): string {
  const words = items.map((item) => (typeof item === "number" ? formatNumber(item) : item));
  return words.some((word) => word.includes(",")) ? words.join(" · ") : lists().format(words);
}

/** "1, 4, or 9". */
export function formatAlternatives(words: readonly string[]): string {
  return alternatives().format(words);
}

/** A full-width full stop needs no space after it. */
export const spaceAfter = (sentence: string): string =>
  /(^|[。！？：])$/.test(sentence) ? "" : " ";

/** Joins sentences, and skips the parts that are empty or false. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.reduce<string>((all, next) => (next ? all + spaceAfter(all) + next : all), "");
}

/** A user's text, cut short if it is too long to quote. */
export function excerpt(text: string): string {
  const start = Array.from(text.slice(0, 2 * longestQuote + 1));
  return start.length > longestQuote ? `${start.slice(0, longestQuote).join("")}…` : text;
}
