// Parts the lines that hold answers from the prose above and below them.
import { dataOf, isAnswer, isClaim, isNumber, isWord, type Line, type Token } from "./scan.js";

export interface Parts {
  above: Line[];
  body: Line[];
  below: Line[];
  /** A line within the body that is not of a piece with it. */
  stray: Line | undefined;
}

const valuesOf = (line: Line): Token[] => dataOf(line).filter((token) => !isClaim(token));
const wording = ({ tokens }: Line): string | undefined => tokens.find(isWord)?.text;

/** Prose often holds a number or two, but seldom a True, and seldom opens a list. */
function isMostlyValues(line: Line): boolean {
  const values = valuesOf(line);
  return (
    values.length > Math.max(2, line.tokens.length / 3) ||
    values.filter(isAnswer).length * 2 >= line.tokens.length ||
    (line.text.endsWith(",") && values.some(({ gap }) => gap.includes("[")))
  );
}

/** The 30 of "Losing piles up to 30: 0 2 5" belongs to the label. */
function demoteLabelNumbers({ tokens }: Line): void {
  const start = tokens.findLastIndex(({ gap }) => /[:=]/.test(gap));
  const [label, list] = [tokens.slice(0, Math.max(start, 0)), tokens.slice(start)];
  const isList = list.length > 2 && list.every(({ kind }) => kind === list[0]?.kind);
  if (isList && label.some((token) => isWord(token) || isClaim(token)))
    for (const token of label.filter(isNumber)) token.kind = "word";
}

/** "Bob wins" is an answer among its like, and a heading over anything else. */
function isHeading(line: Line, next: Line | undefined): boolean {
  if (!next || valuesOf(line).length > 0) return false;
  return (
    valuesOf(next).length > 0 ||
    /([:?]|^winner)$/i.test(line.text) ||
    (dataOf(line).length > 1 && dataOf(next).length === 1)
  );
}

export function part(lines: Line[]): Parts {
  const uses = new Map<string | undefined, number>();
  for (const line of lines) {
    demoteLabelNumbers(line);
    if (line.tokens.some(isAnswer) || valuesOf(line).length > 1)
      uses.set(wording(line), (uses.get(wording(line)) ?? 0) + 1);
  }
  const hasData = (line: Line): boolean => dataOf(line).length > 0;
  // Prose has words of its own. A program's lines have none, or repeat them, or are mostly values.
  const isFirm = (line: Line): boolean =>
    hasData(line) &&
    (wording(line) === undefined || (uses.get(wording(line)) ?? 0) > 1 || isMostlyValues(line));
  // Beside many plain values, a few with a claim are a legend or a total: "1 = win", "21 wins".
  const plain = lines.filter(({ tokens }) => !tokens.some(isClaim)).flatMap(valuesOf).length;
  const claiming = lines.filter(({ tokens }) => tokens.some(isClaim));
  const asides = new Set(
    plain > 4 * claiming.length
      ? claiming.filter((line) => valuesOf(line).length <= 2 && !line.text.endsWith(","))
      : [],
  );
  const isData = lines.some(isFirm)
    ? (line: Line) => isFirm(line) && !asides.has(line)
    : (line: Line) => line.tokens.some(isAnswer) || valuesOf(line).length * 2 > line.tokens.length;

  const end = lines.findLastIndex(isData) + 1;
  const first = lines.findIndex(
    (line, at) => isData(line) && !isHeading(line, at + 1 < end ? lines[at + 1] : undefined),
  );
  const start = Math.max(first, 0);
  const body = lines.slice(start, end);
  return {
    above: lines.slice(0, start),
    body,
    below: lines.slice(end),
    stray: body.find(
      (line) => !isData(line) && line.tokens.some(isWord) && !line.tokens.some(isAnswer),
    ),
  };
}
