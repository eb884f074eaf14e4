// Chooses a quiz's questions, and the order that they come in.
import type { SubtractionGame } from "../../engine/subtraction-game.js";
import { range } from "../../model/numbers.js";

export interface QuizQuestion {
  /** Who wins `n`; which takes win `n`; or the values of the three cells that end at `n`. */
  kind: "winner" | "take" | "cells";
  n: number;
}

const kinds = ["winner", "take", "cells", "winner", "take"] as const;

export function askedPiles({ kind, n }: QuizQuestion): number[] {
  return kind === "cells" ? range(n - 2, n) : [n];
}

/** Knuth's 64-bit linear congruential generator. */
function randomBelow(seed: number): (bound: number) => number {
  let state = BigInt(seed);
  const next = (bound: number): number => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % bound;
  };
  next(1);
  return next;
}

/** Do not change the order or number of random draws: shared links depend on them. */
function drawQuestions(game: SubtractionGame, seed: number): QuizQuestion[] {
  const random = randomBelow(seed);
  const questions: QuizQuestion[] = [];
  for (const [index, kind] of kinds.entries()) {
    const first = game.smallestTake + 2 + 3 * index;
    const fresh = range(first, first + 9).filter((pile) => questions.every(({ n }) => n !== pile));
    // Most piles win, so draw the answer first. Otherwise always guessing "wins" would score well.
    const wins = kind === "take" || random(2) === 0;
    const fitting = fresh.filter((pile) => game.wins(pile) === wins);
    const pool = fitting.length > 0 ? fitting : fresh;
    const n = pool[random(pool.length)] ?? first;
    questions.push({ kind: kind === "take" && !game.wins(n) ? "winner" : kind, n });
  }
  return questions;
}

/** Moves a question up the table until it asks about none of `taken`. */
function clearOf(taken: number[], question: QuizQuestion): QuizQuestion {
  const repeats = askedPiles(question).some((pile) => taken.includes(pile));
  return repeats ? clearOf(taken, { ...question, n: question.n + 1 }) : question;
}

/** An explanation only looks down the table, so rising piles give no later answer away. */
export function seededQuestions(game: SubtractionGame, seed: number): QuizQuestion[] {
  const drawn = drawQuestions(game, seed);
  const singles = drawn.filter(({ kind }) => kind !== "cells").map(({ n }) => n);
  return drawn
    .map((question) => (question.kind === "cells" ? clearOf(singles, question) : question))
    .sort((a, b) => a.n - b.n);
}

/** In the author's order. A pile is asked once, since its answer is known after that. */
export function ownQuestions(piles: number[]): QuizQuestion[] {
  return [...new Set(piles)].map((n) => ({ kind: "winner", n }));
}
