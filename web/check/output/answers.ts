// Decides which form printed answers have, and reads them in that form.
import { part } from "./body.js";
import { largestChecked, pauseIfLong } from "./limits.js";
import { findColumns, type Columns } from "./pairs.js";
import { asPiles, firstOutOfOrder, numberOf } from "./piles.js";
import {
  unreadable,
  type Answers,
  type Meaning,
  type Reading,
  type Unreadable,
} from "./reading.js";
import {
  canAnswer,
  dataOf,
  isAnswer,
  isBit,
  isClaim,
  isNumber,
  isWord,
  placesIn,
  scan,
} from "./scan.js";
import type { Line, Token } from "./scan.js";
import { blankWord } from "./words.js";

/** Enough to reach the limit at two lines a pile. */
const mostLines = 2 * largestChecked + 100;

/** A truth, a bit or a bare name answers the question that its label asks. "W" speaks for itself. */
const isRelative = (token: Token): boolean =>
  token.kind === "truth" || isNumber(token) || token.roles?.join() === "player";
const winsBy = (token: Token, label = true): boolean =>
  isRelative(token) ? token.wins === label : token.wins;
const isBits = (token: Token): boolean => isBit(token) || /^[01]+$/.test(token.text);

/** What each claim in a heading makes "true" mean. In a legend, "0 = loss" makes it a win. */
function labelsIn({ tokens }: Line): boolean[] {
  return tokens.flatMap((token, at) => {
    // "Second run" is no claim about the second player.
    if (!isClaim(token) || (!token.roles?.includes("verb") && tokens.some(isWord))) return [];
    const before = tokens[at - 1];
    const isLegend = before && (before.kind === "truth" || isBit(before));
    return isLegend ? token.wins === before.wins : token.wins;
  });
}

/** A claim that never varies and leads up to a value is a label, as in "Alice wins: False". */
function labelOf(rows: Token[][]): boolean | undefined {
  const claims = rows.flat().filter(isClaim);
  const leadsToValue = (row: Token[]): boolean =>
    !row.some(isClaim) || row.slice(-1).some((last) => last.kind === "truth" || isBits(last));
  return claims.every(({ wins }) => wins === claims[0]?.wins) && rows.every(leadsToValue)
    ? claims[0]?.wins
    : undefined;
}

/** "False (Bob wins)" is one answer, and so is "Alice loses, Bob wins". */
function isEcho(token: Token, before: Token | undefined): boolean {
  if (before?.wins !== token.wins || !isAnswer(before) || !isAnswer(token)) return false;
  return before.kind !== token.kind || (isClaim(token) && before.text !== token.text);
}

function asPairs({ piles, answers }: Columns, labels: boolean[]): Answers {
  const meanings = new Map<string, Meaning>();
  piles.forEach((numbers, pileColumn) => {
    answers.forEach((column, answerColumn) => {
      const label =
        labels[answers.length === 1 || labels.length === answers.length ? answerColumn : -1];
      const read = column.map((token, row) => ({
        pile: numberOf(numbers[row]),
        wins: winsBy(token, label),
      }));
      const assuming = { pileColumn: pileColumn + 1, answerColumn: answerColumn + 1 };
      // Columns that agree leave nothing to ask.
      meanings.set(JSON.stringify(read), { assuming, answers: read });
    });
  });
  return { form: "pairs", meanings: [...meanings.values()] };
}

/** Each bracketed list is a table of its own. One that is called dp starts at pile 0. */
function asValues(data: Token[], label: boolean | undefined, isDp: boolean): Answers {
  const tables: boolean[][] = [];
  for (const token of data.slice(0, 2 * largestChecked)) {
    if (!tables[0] || (token.gap.includes("[") && tables.at(-1)?.length !== 1)) tables.push([]);
    const table = tables.at(-1) ?? [];
    if (canAnswer(token)) table.push(winsBy(token, label));
    else
      for (const digit of token.text.slice(0, Math.max(0, largestChecked + 2 - table.length)))
        table.push((digit === "1") === (label ?? true));
  }
  // The `j * j < i` table from pile 1 is the right table from pile 0, so neither start is assumed.
  const meanings = (isDp ? ([0] as const) : ([0, 1] as const)).map((firstPile) => ({
    assuming: { firstPile },
    answers: tables.flatMap((table) => table.map((wins, at) => ({ pile: firstPile + at, wins }))),
  }));
  return { form: "values", meanings };
}

/** In a list, an entry that is passed over would shift every later one. */
function holeIn(body: Line[]): Unreadable | undefined {
  for (const { tokens } of body) {
    const entries = tokens.filter((token) => !isWord(token) && !isClaim(token));
    const first = tokens.findIndex((token) => token === entries[0]);
    if (entries.length < Math.min(2, body.length)) continue;
    for (const [at, token] of tokens.entries()) {
      if (at > first && /([,;\t]) *\1/.test(token.gap)) return unreadable("after-gap", token);
      const isLabel = at < first || /[:=]/.test(tokens[at + 1]?.gap ?? "");
      if (isWord(token) && !isLabel) return unreadable("not-an-answer", token);
    }
  }
  return undefined;
}

/** The token that keeps the text from the form that it starts in. */
function faultIn(rows: Token[][]): Unreadable {
  const data = rows.flat();
  const [first, second] = data;
  if (rows.length > 1 && rows[0]?.some(isNumber) && rows[0].some(isAnswer)) {
    const bare = rows.find((row) => !row.some(isAnswer));
    if (bare) return unreadable("no-answer-for-pile", bare[0]);
  }
  if (data.every(isNumber)) {
    const [disorder, notBit] = [firstOutOfOrder(data), data.find((token) => !isBits(token))];
    return disorder && notBit && data.indexOf(notBit) < data.indexOf(disorder)
      ? unreadable("out-of-order", disorder)
      : unreadable("not-an-answer", notBit);
  }
  const misfit = data.find(
    (token, at) => isNumber(token) !== isNumber((at % 2 ? second : first) ?? token),
  );
  const last = data.at(-1);
  return !misfit && last && isNumber(last)
    ? unreadable("no-answer-for-pile", last)
    : unreadable("misfit", misfit ?? last);
}

export async function readAnswers(paste: string): Promise<Reading> {
  const places = placesIn(paste);
  const { above, body, below, stray } = part(await scan(places.slice(0, mostLines)));
  await pauseIfLong(body);
  if (body.length === 0) return unreadable("no-answers", below[0]);
  if (stray) return unreadable("not-an-answer", stray);

  const heading = above.map(labelsIn).findLast(({ length }) => length > 0) ?? [];
  const isOfOneMind = new Set(heading).size === 1;

  const labelled = body.map(dataOf).filter(({ length }) => length > 0);
  const piles = asPiles(labelled.flat(), isOfOneMind ? heading[0] : undefined);
  const label = piles ? undefined : labelOf(labelled);
  const labels = label === undefined ? heading : [label];
  const rows = labelled.map((row) =>
    label === undefined
      ? row.filter((token, at) => !isEcho(token, row[at - 1]))
      : row.filter((token) => !isClaim(token)),
  );
  const data = rows.flat();
  await pauseIfLong(body);
  const columns = piles ? undefined : findColumns(rows);
  const isList = data.every(isAnswer) || data.every(isBits);

  const fault = columns
    ? undefined
    : (holeIn(body) ?? (piles || isList ? undefined : faultIn(rows)));
  if (fault) return fault;
  await pauseIfLong(body);
  const opening = body[0]?.text ?? "";
  // "n,wins" and "pile, W/L" are headers with nothing under them.
  const isHeader = data.length < 3 && (data.some(isClaim) || /\b(n|piles?)\b/.test(opening));
  if (isHeader && body.length === 1 && !columns && !piles) return unreadable("no-answers", body[0]);
  const isDp = /^dp\s*[=:]?\s*[[({]/.test(opening);
  const answers = piles ?? (columns ? asPairs(columns, labels) : asValues(data, labels[0], isDp));
  await pauseIfLong(body);
  const used = columns && new Set([...columns.piles, ...columns.answers].flat());
  const isUsed = (token: Token): boolean => used?.has(token) ?? true;
  const words = body.flatMap(({ tokens }) => tokens.filter(isWord));
  const ignored = [...words, ...data.filter((token) => !isUsed(token))];
  return {
    ...answers,
    notes: {
      skipped: [...above, ...below].map(({ line, text }) => ({ line, text })),
      ignored: [...new Set(ignored.map(({ text }) => text))],
      inverted: !piles && labels[0] === false && (columns?.answers[0] ?? data).some(isRelative),
      blank: data.find((token) => isUsed(token) && blankWord.test(token.text))?.text,
      cut: places.length > mostLines,
    },
  };
}
