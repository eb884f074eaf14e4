// Counts and shares, for the views that chart them.
import { text } from "./shared/panels.en.js";
import { formatNumber } from "./format.js";
import { perLocale } from "./language.js";

/** "10⁵". */
export function powerOfTen(exponent: number): string {
  return `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}

/** A count of `digits` × 10^`exponent`: exact while a double holds it, else "≈ 4.97 × 10²⁷". */
export function formatCount({ digits, exponent }: { digits: number; exponent: number }): string {
  if (exponent === 0 && digits <= Number.MAX_SAFE_INTEGER) return formatNumber(digits);
  const [mantissa = "", power] = digits.toExponential(2).split("e");
  return text.approximately({
    digits: formatDecimal(Number(mantissa)),
    power: powerOfTen(Number(power) + exponent),
  });
}

const twoPlaces = perLocale(
  (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
);
const percent = perLocale(
  (locale) => new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 }),
);
const compact = perLocale(
  (locale) => new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 3 }),
);

/** "0.70". */
export const formatDecimal = (value: number): string => twoPlaces().format(value);

export function formatShare(count: number, total: number): string {
  return percent().format(count / Math.max(1, total));
}

/** "1.25M". */
export function formatCompact(value: number): string {
  return compact().format(value);
}
