// Reads a pile size as people type or paste it: "100,000", "1e5", "2^16-1", "n = 7", "100k", "10万".
import { text as messages } from "../text/shared/settings.en.js";
import { excerpt, formatNumber } from "../text/format.js";
import { WidgetError } from "./widget-error.js";

const longestText = 100;
/** Stands for any pile too large to store exactly. The solver rejects it and names the limit. */
const pastEveryLimit = 2 ** 53;

const grouped =
  /^([1-9]\d{0,2}(?:([,. '_])\d{3})(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,](\d+))?$/;
const plain = /^(\d*)(?:[.,](\d*))?$/;
const suffixZeros: Record<string, number> = {
  k: 3,
  m: 6,
  b: 9,
  mil: 3,
  millón: 6,
  millones: 6,
  千: 3,
  万: 4,
  亿: 8,
};

/** Unicode lays each script's digits out from 0 to 9, so a digit's value is its place in the run. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let place = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - place - 1))) place++;
  return String(place % 10);
}

/** Converts full-width characters, and other scripts' list separators, to ASCII. */
export function plainPunctuation(text: string): string {
  // Text that is copied from our own sentences may hold a word joiner.
  return text
    .replaceAll("\u2060", "")
    .replace(/[！-～\u3000]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[、،·和或]/g, ", ")
    .replaceAll("【", "[")
    .replaceAll("】", "]");
}

/**
 * Converts typed text to attribute syntax. Piles are whole numbers, so the two differ only before a
 * suffix: where the comma is the decimal mark, "2,500k" is 2500 and "2.500k" is not.
 */
export function asAttribute(typed: string): string {
  if (!formatNumber(0.5).includes(",")) return typed;
  return typed.replace(/\d+([.,]\d{3})+(?= ?([kmb]|e\d))/gi, (number) =>
    number.replace(/[.,]/g, (mark) => (mark === "," ? "." : "")),
  );
}

function normalise(text: string): string {
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, "^$&")
    .normalize("NFKC")
    .replace(/\p{Nd}/gu, asciiDigit)
    .replace(/\p{Cf}/gu, "")
    .replace(/[−–]/g, "-")
    .replace(/[’٬]/g, "'")
    .replace(/\s+/g, " ")
    .toLowerCase()
    .replace(/^ ?(input ?:)? ?(n ?[=:])?/, "")
    .trim();
}

function readPower(base: string, exponent: string, offset = "0"): number {
  if (Number(base) ** Number(exponent) > 2 ** 64) return pastEveryLimit;
  return Number(BigInt(base) ** BigInt(exponent) + BigInt(offset.replaceAll(" ", "")));
}

/**
 * Returns 0.5 for any fraction, and NaN for text that is not a number. Digits are never rounded.
 */
function readDecimal(text: string): number {
  const [, number = "", exponent, suffix = ""] =
    /^(.*?) ?(?:e([+-]?\d+)|([kmb千万亿]|mil|millón|millones))?$/.exec(text) ?? [];
  // "2.500k" is two and a half thousand: before an exponent or a suffix, a dot is a decimal point.
  const groups = (exponent ?? suffix) && number.includes(".") ? null : grouped.exec(number);
  const [, whole = "", fraction = ""] = groups
    ? ["", groups[1], groups[3]]
    : (plain.exec(number) ?? []);
  const digits = whole.replace(/\D/g, "") + fraction;
  if (digits === "") return NaN;
  const significant = digits.replace(/0+$/, "");
  const zeros =
    Number(exponent ?? suffixZeros[suffix] ?? 0) -
    fraction.length +
    digits.length -
    significant.length;
  if (significant === "") return 0;
  return zeros < 0 ? 0.5 : Number(significant + "0".repeat(Math.min(zeros, 20)));
}

export function readPile(text: string): number {
  const refuse = (cause: Exclude<keyof typeof messages.pile, "empty">): never => {
    throw new WidgetError("invalid-pile", () =>
      messages.pile[cause]({ typed: excerpt(text.trim()) }),
    );
  };
  if (text.length > longestText) refuse("tooLong");
  const [, sign, body = ""] = /^([+-]?) ?(.*)$/.exec(normalise(text)) ?? [];
  if (!sign && !body) throw new WidgetError("invalid-pile", () => messages.pile.empty);

  const power = /^(\d+) ?(?:\^|\*\*) ?(\d+) ?([+-] ?\d+)?$/.exec(body);
  const value =
    power?.[1] && power[2] ? readPower(power[1], power[2], power[3]) : readDecimal(body);
  if (Number.isNaN(value)) refuse(/^\d+([,; ]+\d+)+$/.test(body) ? "several" : "notNumber");
  if (value < 0 || (sign === "-" && value > 0)) refuse("negative");
  if (value % 1 > 0) refuse("fraction");
  return Math.min(value, pastEveryLimit);
}
