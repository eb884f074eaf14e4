// The questions that the first release drew for a seed, which shared links still promise.

export function releasedQuestions(game, seed) {
  let state = BigInt(seed);
  const random = (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % bound;
  };
  random(1);
  const smallestTake = game.trace(10_000).takes[0] ?? 1;
  const questions = [];
  for (const [index, kind] of ["winner", "take", "cells", "winner", "take"].entries()) {
    const near = Array.from({ length: 10 }, (_, offset) => smallestTake + 2 + 3 * index + offset);
    const fresh = near.filter((pile) => questions.every(({ n }) => n !== pile));
    const wins = kind === "take" || random(2) === 0;
    const fitting = fresh.filter((pile) => game.wins(pile) === wins);
    const pool = fitting.length > 0 ? fitting : fresh;
    const n = pool[random(pool.length)];
    questions.push({ kind: kind === "take" && !game.wins(n) ? "winner" : kind, n });
  }
  return questions;
}
