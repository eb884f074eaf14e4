// A map's positions as CSV.
import type { AnyGamePosition } from "../../engine/rule.js";
import type { Tabulation } from "../../engine/solved-graph.js";
import { variablesFor } from "./notation.js";

/**
 * A spreadsheet would run a text such as "=A1" or "++--" as a formula, and turn "007" or "1/2" into a
 * number or a date. An apostrophe before it prevents both.
 */
function textField(words: string): string {
  const isRisky = /^(\s*([=+\-@'＝＋－＠]|[.($]?\d)|[\t\r\n]|(true|false)$)/i.test(words);
  return `"${isRisky ? "'" : ""}${words.replaceAll('"', '""')}"`;
}

/** `shown` is empty unless the rule has `show`. */
export function positionsCsv(
  positions: AnyGamePosition[],
  shown: string[],
  { outcomes, values, nimValues }: Tabulation,
  isScored: boolean,
): string {
  const [first = []] = positions;
  const names = positions.every(({ length }) => length === first.length) ? variablesFor(first) : [];
  const asText = (position: AnyGamePosition = []): string =>
    textField(typeof position === "string" ? position : `[${position.join(", ")}]`);
  type Column = [heading: string, field: (row: number) => unknown];
  const columns: (Column | false)[] = [
    ...names.map((name, axis): Column => [name, (row) => positions[row]?.[axis]]),
    names.length === 0 && ["position", (row) => asText(positions[row])],
    shown.length > 0 && ["shown", (row) => textField(shown[row] ?? "")],
    ["outcome", (row) => outcomes[row]],
    nimValues !== undefined && ["nim_value", (row) => nimValues[row]],
    isScored && ["lead", (row) => values[row]],
  ];
  const used = columns.filter((column) => column !== false);
  const rows = positions.map((_, row) => used.map(([, field]) => field(row)).join());
  const csv = `${[used.map(([heading]) => heading).join(), ...rows].join("\n")}\n`;
  // Without a byte order mark, Excel does not read UTF-8.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
