// Turns each line of a paste into numbers, answers and other words.
import { plainPunctuation } from "../../model/read-pile.js";
import { largestChecked, linesAtOnce, pauseIfLong } from "./limits.js";
import type { Place } from "./reading.js";
import { pileWord, senseOf, type Role } from "./words.js";

export interface Token extends Place {
  /** A claim is a phrase about who wins: "Bob", "Alice loses", "non-winning". */
  kind: "number" | "truth" | "mark" | "claim" | "word";
  wins: boolean;
  /** The punctuation before it. */
  gap: string;
  /** The roles of a claim's words. */
  roles?: Role[];
  /** Whether a number is called a pile, as in "n = 7". */
  named?: boolean;
}

export interface Line extends Place {
  tokens: Token[];
}

/** What languages print around values: type names, lengths, colours, and a list's "more items". */
const wrapping =
  // eslint-disable-next-line no-control-regex -- a terminal's colours start with an escape
  /(?:Array)?\(\d+\)(?= ?[[{])|\b(?:dtype|shape)=(?:\([\d, ]*\)|\w+)|\bbytearray\(b|\\x0(?=[01])|\bnp\.(?:[a-z]\w*)?|\x1b\[[\d;]*m|(?:\.\.\.|…)(?: \d+ more items?)?(?=[ ,\])}]{0,9}$)/g;
/** A name splits into its words, so that `isLosing` and `bob_wins` say what they mean. */
const piece =
  /\bp(?:layer ?)?[12]\b|\bP(?:layer ?)?[12]\b|\d+(?:[:-]\d+){2,}|(?:\B-)?\d+(?:\.+\d+)*\.?|\p{Lu}?\p{Ll}+(?:['’]t\b)?\d*|\p{Lu}+(?!\p{Ll})|\p{L}+|\.\.\.|[…\p{So}]/gu;
/** "1.0" is whole, but "1.000" may be a thousand. */
const wholeNumber = /^\d+(?!\.000$)(\.0*)?$/;
/** With no other comma beside it, "1,000" is one number and not a list. */
const thousands = /((?:^|[^,\d])\d{1,3}),(?=\d{3}(?![,\d]))/g;
/** As spreadsheets and NumPy write whole numbers: "1E+03". */
const scientific = /\b\d(?:\.\d{1,20})?e\+?\d\d?\b/gi;
const letterRun = /^([tf]{2,}|[wl]{2,}|[yn]{2,}|[ab]{3,})$/i;

/** Letters that are answers only beside their opposites: yes and no, ganador and perdedor, N- and P-positions. */
const opposites = [
  ["Y", "N"],
  ["y", "n"],
  ["G", "P"],
  ["N", "P"],
];

/** Whether `role` carries `claim` on, as in "Bob wins" and "a win for Bob" but not "lose, Bob". */
function continues(claim: Token, role: Role, gap: string, isNext: boolean): boolean {
  if (role === "label" || claim.roles?.includes(role) || /[,;|\t]/.test(gap)) return false;
  return role !== "player" || !isNext || gap.trim() !== "" || /er$/i.test(claim.text);
}

function tokensOf(text: string, line: number, letters: Map<string, boolean>): Token[] {
  const tokens: Token[] = [];
  let claim: Token | undefined;
  let before = "";
  let end = 0;
  for (const { 0: word, index } of text.matchAll(piece)) {
    const gap = text.slice(end, index);
    const add = (kind: Token["kind"], wins = true, shown = word): Token => {
      const token = { kind, wins, gap, line, text: shown };
      tokens.push(token);
      return token;
    };
    end = index + word.length;
    const after = text.slice(end, end + 5);
    // The f of "f(5)" and the w of "w = [" are names.
    const isName = word.length === 1 && /^([([]| ?= ?\[)/.test(after);
    const sense = wholeNumber.test(word) || isName ? undefined : senseOf(word);
    if (wholeNumber.test(word))
      add("number", Number(word) === 1).named = pileWord.test(before) && !/[,;|]/.test(gap);
    else if (letters.has(word) && !/^( ?[=:]|\W{1,3}[a-z]{2})/i.test(after))
      add(letters.has("P") ? "mark" : "truth", letters.get(word));
    else if (letterRun.test(word))
      for (const letter of word.slice(0, largestChecked + 2))
        add(/[wlab]/i.test(letter) ? "mark" : "truth", /[twya]/i.test(letter), letter);
    else if (!sense) add("word");
    else if (sense.role === "truth" || sense.role === "mark") add(sense.role, sense.wins);
    else if (claim && continues(claim, sense.role, gap, claim.text.endsWith(before))) {
      claim.wins = claim.wins === sense.wins;
      claim.text += ` ${word}`;
      claim.roles?.push(sense.role);
    } else if (sense.role !== "label") (claim = add("claim", sense.wins)).roles = [sense.role];
    before = letters.has(word) && tokens.at(-1)?.text === word ? "" : word;
  }
  // "Not" alone claims nothing.
  for (const token of tokens) if (token.roles?.join() === "negation") token.kind = "word";
  return tokens;
}

function plain(text: string): string {
  return plainPunctuation(text)
    .replace(wrapping, " ")
    .replace(thousands, "$1")
    .replace(scientific, (number) => String(Number(number)));
}

/** Each line that has something on it, with its number. */
export function placesIn(paste: string): Place[] {
  const places: Place[] = [];
  paste.split(/\r\n?|\n/).forEach((text, index) => {
    if (text.trim()) places.push({ line: index + 1, text: text.trim() });
  });
  return places;
}

export async function scan(places: Place[]): Promise<Line[]> {
  const has = (letter: string): boolean => {
    const alone = new RegExp(`\\b${letter}\\b`);
    return places.some(({ text }) => alone.test(text));
  };
  const [winning, losing] = opposites.find((pair) => pair.every(has)) ?? [];
  const letters = new Map(
    winning && losing
      ? [
          [winning, true],
          [losing, false],
        ]
      : [],
  );
  const lines: Line[] = [];
  for (const [at, { line, text }] of places.entries()) {
    if (at % linesAtOnce === 0) await pauseIfLong(places);
    if (/[\p{L}\p{N}\p{So}…]|\.\.\./u.test(text))
      lines.push({ line, text, tokens: tokensOf(plain(text), line, letters) });
  }
  return lines;
}

export const isNumber = ({ kind }: Token): boolean => kind === "number";
export const isClaim = ({ kind }: Token): boolean => kind === "claim";
export const isWord = ({ kind }: Token): boolean => kind === "word";
export const isAnswer = (token: Token): boolean => !isNumber(token) && !isWord(token);
export const isBit = (token: Token): boolean => isNumber(token) && /^[01](\.|$)/.test(token.text);
export const canAnswer = (token: Token): boolean => isAnswer(token) || isBit(token);
export const dataOf = ({ tokens }: Line): Token[] => tokens.filter((token) => !isWord(token));
