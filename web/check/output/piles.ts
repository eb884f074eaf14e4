// Reads a list of the piles that win, or of those that lose, or one of each.
import { range } from "../../model/numbers.js";
import { largestChecked } from "./limits.js";
import type { Answers, Meaning } from "./reading.js";
import { isAnswer, isClaim, isNumber, type Token } from "./scan.js";

export const numberOf = (token: Token | undefined): number => Number(token?.text);

export const firstOutOfOrder = (numbers: Token[]): Token | undefined =>
  numbers.find((token, at) => numberOf(token) <= numberOf(numbers[at - 1]));

export const areDistinct = (numbers: Token[]): boolean =>
  new Set(numbers.map(numberOf)).size === numbers.length;

/** Every pile up to the last that is listed gets an answer, since the others are the opposite. */
function filledIn(piles: Token[], wins: boolean): Meaning {
  const listed = new Set(piles.map(numberOf));
  const last = piles.reduce((most, token) => Math.max(most, numberOf(token)), 0);
  // A list without 0 may simply have started at 1.
  const all = range(listed.has(0) ? 0 : 1, Math.min(last, largestChecked + 1));
  return {
    assuming: { listed: wins ? "winning" : "losing" },
    answers: all.map((pile) => ({ pile, wins: listed.has(pile) === wins })),
  };
}

/** Whether each label, of at most two, is followed by piles, and some label by more than one. */
function areLists(data: Token[], numbers: Token[]): boolean {
  const labels = data.filter(isAnswer);
  return (
    labels.length <= 2 &&
    numbers.length > labels.length &&
    data.every((token, at) => isNumber(token) || data[at + 1]?.kind === "number") &&
    (labels.every(isClaim) || labels[0] === data[0]) &&
    numbers.some(({ text }) => /[2-9]/.test(text)) &&
    areDistinct(numbers)
  );
}

/** `heading` is what the line above says of them. */
export function asPiles(data: Token[], heading: boolean | undefined): Answers | undefined {
  const numbers = data.filter(isNumber);
  if (!areLists(data, numbers)) return undefined;
  const groups = new Map<boolean | undefined, Token[]>();
  let wins = heading;
  for (const token of data) {
    if (isAnswer(token)) wins = token.wins;
    else (groups.get(wins) ?? groups.set(wins, []).get(wins))?.push(token);
  }
  // A set, unlike a list, may come in any order.
  const isInOrder = (piles: Token[]): boolean =>
    piles[0]?.gap.includes("{") || !firstOutOfOrder(piles);
  if (![...groups.values()].every(isInOrder)) return undefined;

  if (groups.size === 1) {
    const open = wins === undefined ? [false, true] : [wins];
    return { form: "piles", meanings: open.map((listed) => filledIn(numbers, listed)) };
  }
  if (groups.has(undefined)) return undefined;
  const answers = [...groups].flatMap(([listed, piles]) =>
    piles.map((token) => ({ pile: numberOf(token), wins: listed === true })),
  );
  return { form: "pairs", meanings: [{ answers: answers.sort((a, b) => a.pile - b.pile) }] };
}
