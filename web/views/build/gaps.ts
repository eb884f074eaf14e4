// The gaps in the listing, and the code of each choice. C++ knows what the choices do.
import type { LoopChoices } from "../../engine/lessons.js";
import { readListing, type Language } from "../../model/listing.js";
import { fieldsOf } from "../../model/saved-state.js";

export type Gap = keyof LoopChoices;
/** The learner's choices so far. */
export type Chosen = Partial<LoopChoices>;

/**
 * In JavaScript's words, and in the order in which they are offered. The right choice has no usual
 * place, and is not always the longest or the shortest.
 */
const choices: { [Name in Gap]: Record<LoopChoices[Name], string> } = {
  baseCase: { win: "true", loss: "false" },
  firstRoot: { zero: "0", one: "1", two: "2" },
  bound: { squareBelow: "j*j < i", onlyOne: "j < 2", squareFits: "j*j <= i" },
  lookUp: {
    lossAfterSquare: "!dp[i - j*j]",
    winAfterSquare: "dp[i - j*j]",
    lossAfterRoot: "!dp[i - j]",
  },
  onHit: { loss: "false", copy: "dp[i - j*j]", win: "true" },
};

/** In the order of the listing. */
export const gaps = Object.keys(choices) as [Gap, ...Gap[]];

const listing = readListing(
  import.meta.glob("../../games/stone-game-iv/listings/gaps/table.*", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
  "../../games/stone-game-iv/listings/gaps/table",
);

const inPython = (code: string): string =>
  code.replace("!", "not ").replace("true", "True").replace("false", "False");

export interface Option {
  choice: string;
  code: string;
}

export function optionsOf(gap: Gap, language: Language): Option[] {
  return Object.entries<string>(choices[gap]).map(([choice, code]) => ({
    choice,
    code: language === "python" ? inPython(code) : code,
  }));
}

/** Saved state may hold anything, so this keeps only the choices that are offered. */
export function chosenFrom(saved: unknown): Chosen {
  const fields = fieldsOf(saved);
  const filled = gaps.filter((gap) =>
    Object.keys(choices[gap]).some((name) => name === fields[gap]),
  );
  return Object.fromEntries(filled.map((gap) => [gap, fields[gap]]));
}

export const isComplete = (chosen: Chosen): chosen is LoopChoices =>
  gaps.every((gap) => chosen[gap]);

/** A part of a line: fixed code, or a gap with the code that fills it, which may be "". */
export interface Piece {
  code: string;
  gap?: Gap;
}

export function piecesOf(chosen: Chosen, language: Language): Piece[][] {
  const filling = (gap: Gap): Piece => ({
    gap,
    code: optionsOf(gap, language).find(({ choice }) => choice === chosen[gap])?.code ?? "",
  });
  return listing[language].map((line) =>
    line.code.split(/GAP_(\w+)/).map((code, at) => (at % 2 ? filling(code as Gap) : { code })),
  );
}

/** The listing as text, with a blank for each empty gap. */
export function linesOf(pieces: Piece[][]): string[] {
  return pieces.map((line) => line.map(({ gap, code }) => code || (gap ? "____" : "")).join(""));
}

/** Counted from 1. */
export const lineOf = (gap: Gap, language: Language): number =>
  listing[language].findIndex(({ code }) => code.includes(`GAP_${gap}`)) + 1;
