// Games whose theory is published, as rules.

export const wythoff = {
  name: "Wythoff's game",
  rule: "Take from one pile, or equally from both. The last move wins.",
  start: [5, 7],
  moves([a, b]) {
    const moves = [];
    for (let k = 1; k <= a; k++) moves.push({ to: [a - k, b], label: `take ${k} from the first` });
    for (let k = 1; k <= b; k++) moves.push({ to: [a, b - k], label: `take ${k} from the second` });
    for (let k = 1; k <= Math.min(a, b); k++)
      moves.push({ to: [a - k, b - k], label: `take ${k} from both` });
    return moves;
  },
};

export const nim = {
  start: [3, 4, 5],
  *moves(piles) {
    for (const [at, pile] of piles.entries())
      for (let left = 0; left < pile; left++) yield { to: piles.with(at, left) };
  },
};

/** `count` positions, each with a move to each of the `reach` below it. */
export const subtraction = (count, reach, scoring, unit = 1) => ({
  start: [count - 1],
  scoring,
  moves: ([n]) =>
    Array.from({ length: Math.min(n, reach) }, (_, k) => ({
      to: [n - k - 1],
      gain: ((n * k) % 7) * unit,
    })),
});
