// Prints Markdown, so that the figures paste into docs/performance.md.

export const megabyte = 1_000_000;

export const whole = (number) => number.toLocaleString("en-US");
export const megabytes = (bytes) => `${(bytes / megabyte).toFixed(1)} MB`;
export const verdict = (met) => (met ? "met" : "missed");

const threeDigits = (number) => number.toLocaleString("en-US", { maximumSignificantDigits: 3 });
export const times = (ratio) => `${threeDigits(ratio)}×`;
export const duration = (ms) =>
  ms < 1000 ? `${threeDigits(ms)} ms` : `${threeDigits(ms / 1000)} s`;

/** Each row is an object whose keys are the column titles. */
export function printTable(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => "-".repeat(width));
  for (const line of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
