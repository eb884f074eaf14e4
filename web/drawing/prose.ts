// Text for exported pictures: measured, broken into lines, and set in the language's direction.
import { language, perLocale } from "../text/language.js";
import { textWidth } from "./measure.js";
import type { ColourToken } from "./palette.js";
import { bold, fromStart, label, type Scene } from "./scene.js";

/** Leave spare room, because an SVG may be opened with a wider font. */
const spareRoom = 1.04;

const words = perLocale((locale) => new Intl.Segmenter(locale, { granularity: "word" }));
const letters = perLocale((locale) => new Intl.Segmenter(locale));
/** Scripts with no spaces between words, and their full-width punctuation. */
const unspaced = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\u3000-\u303f\uff00-\uffef]/u;
const closing = /^[\s\p{Pe}\p{Pf},.;:!?%…，。、；：！？]/u;
const opening = /[\p{Ps}\p{Pi}]$/u;
/** The text on either side of a space that is inside a sum, such as 13 − 7 = 6 or M = 2. */
const inSum = (before: string, after: string): boolean =>
  /([\d)]|\b[a-z]) [−+×=] $/i.test(before) ||
  (/([\d)]|\b[a-z]) $/i.test(before) && /^[−+×=]$/.test(after));

export function widthOf(text: string, size: number, strong = false): number {
  return textWidth(text, size, strong) * spareRoom;
}

/** Splits `text` at the places where a line may break. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of words().segment(text)) {
    const last = pieces.pop() ?? "";
    const parted = last.endsWith(" ") || unspaced.test(last.slice(-1) + segment.charAt(0));
    const joined = closing.test(segment) || opening.test(last) || inSum(last, segment);
    if (last && parted && !joined) pieces.push(last, segment);
    else pieces.push(last + segment);
  }
  return pieces;
}

/** A piece that is too long for a line of its own is cut between letters. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  if (fits(text)) return text.trim() ? [text.trim()] : [];
  const pieces = piecesOf(text.trim()).flatMap((piece) =>
    fits(piece.trimEnd()) ? piece : Array.from(letters().segment(piece), ({ segment }) => segment),
  );
  const lines: string[] = [];
  for (const piece of pieces) {
    const line = lines.pop() ?? "";
    if (!line || fits((line + piece).trimEnd())) lines.push(line + piece);
    else lines.push(line, piece);
  }
  return lines.map((line) => line.trim());
}

/** Ends `text` with an ellipsis where it stops fitting. */
export function clipped(text: string, fits: (line: string) => boolean): string {
  if (fits(text)) return text;
  const kept = Array.from(letters().segment(text), ({ segment }) => segment);
  while (kept.length > 0 && !fits(`${kept.join("")}…`)) kept.pop();
  return `${kept.join("")}…`;
}

export function paragraph(
  text: string,
  width: number,
  size = 16,
  token: ColourToken = "text",
  strong = false,
): Scene {
  const lines = wrap(text, (line) => widthOf(line, size, strong) <= width);
  const pitch = size * 1.4;
  const { rightToLeft } = language();
  const style = { ...fromStart, ...(strong && bold), ...(rightToLeft && { direction: "rtl" }) };
  return {
    width,
    height: lines.length * pitch,
    shapes: lines.map((line, row) =>
      label(line, rightToLeft ? width : 0, (row + 0.5) * pitch, size, token, style),
    ),
  };
}

export const heading = (text: string, width: number): Scene =>
  paragraph(text, width, 18, "text", true);

export const note = (text: string, width: number): Scene => paragraph(text, width, 14, "muted");

/** One line, as wide as its words. */
export function phrase(
  text: string,
  height: number,
  size: number,
  token: ColourToken,
  strong = false,
): Scene {
  const width = widthOf(text, size, strong);
  return {
    width,
    height,
    shapes: [label(text, width / 2, height / 2, size, token, strong ? bold : {})],
  };
}
