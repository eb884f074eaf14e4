export function formatNumber(value: number): string {
  return value.toLocaleString("en-US");
}

/** "1 move", "2 moves". */
export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The start of a long list, and a count of the rest. */
export function shortList(numbers: readonly number[], most = 6): string {
  const shown = numbers.slice(0, most).map(formatNumber).join(", ");
  return numbers.length > most ? `${shown} and ${formatNumber(numbers.length - most)} more` : shown;
}
