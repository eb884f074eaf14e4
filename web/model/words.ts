export function formatNumber(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 move", "2 moves". */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The start of a long list, and a count of the rest. */
export function shortList(numbers: readonly number[], most = 6): string {
  // Commas between numbers would be lost among the commas inside them.
  const separator = numbers.some((value) => value >= 1000) ? " · " : ", ";
  const shown = numbers.slice(0, most).map(formatNumber).join(separator);
  return numbers.length > most ? `${shown} and ${formatNumber(numbers.length - most)} more` : shown;
}

/** "10⁵". */
export function powerOfTen(exponent: number): string {
  return `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
}

/** A count of `digits` × 10^`exponent`: exact while a double holds it, else "≈ 4.97 × 10²⁷". */
export function formatCount({ digits, exponent }: { digits: number; exponent: number }): string {
  if (exponent === 0 && digits <= Number.MAX_SAFE_INTEGER) return formatNumber(digits);
  const [mantissa = "", power] = digits.toExponential(2).split("e");
  return `≈ ${mantissa} × ${powerOfTen(Number(power) + exponent)}`;
}
