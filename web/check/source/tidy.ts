// Undoes what web pages, notes and word processors do to code. Every line keeps its number.

/** Notes with more blocks than this are read no further. */
const mostBlocks = 20;

/** Without no-break spaces, invisible marks and curly quotes. */
export function plainText(paste: string): string {
  // Beside straight quotes, curly ones are likely to be inside a string.
  const straighten = (line: string): string =>
    /["']/.test(line) ? line : line.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const text = paste
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/\p{Cf}/gu, "");
  return /[“”‘’]/.test(text) ? text.replace(/.+/g, straighten) : text;
}

/** Each Markdown block, after as many empty lines as stood before it. */
export function fencedBlocks(text: string): string[] {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, at) => (/^\s*(```|~~~)/.test(line) ? [at] : []));
  return fences
    .slice(0, 2 * mostBlocks)
    .flatMap((open, at) =>
      at % 2 ? [] : "\n".repeat(open + 1) + lines.slice(open + 1, fences[at + 1]).join("\n"),
    );
}

/** Removes the numbers of a copied gutter, if every line that is not empty starts with the next. */
export function withoutLineNumbers(text: string): string {
  // Some gutters are copied as a column of numbers above the code.
  const column = /^1\n2\n[\d\n]*/.exec(text)?.[0];
  if (column) return column.replace(/\d/g, "") + text.slice(column.length);
  let next = Number(/^\s*(\d{1,4})/.exec(text)?.[1]);
  const lines: string[] = [];
  for (const line of text.split("\n")) {
    const [trimmed, number] = [line.trimStart(), String(next)];
    if (trimmed && !trimmed.startsWith(number)) return text;
    if (trimmed) next++;
    lines.push(trimmed.slice(number.length).replace(/^([.:]| ?\|)/, ""));
  }
  return lines.join("\n");
}
