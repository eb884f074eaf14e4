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

export const kayles = {
  start: [12],
  *moves([n]) {
    for (const pins of [1, 2])
      for (let left = 0; left + pins <= n; left++) yield { parts: [[left], [n - pins - left]] };
  },
};

/** LeetCode 294: turn "++" into "--". */
export const flipGame = {
  start: "++++",
  *moves(row) {
    for (let at = 0; at < row.length; at++)
      if (row.startsWith("++", at)) yield { to: `${row.slice(0, at)}--${row.slice(at + 2)}` };
  },
};

export const ticTacToe = {
  start: ".........",
  show: (board) => board.match(/.../g).join("\n"),
  result: (board) =>
    ["012", "345", "678", "036", "147", "258", "048", "246"].some(([a, b, c]) =>
      /XXX|OOO/.test(board[a] + board[b] + board[c]),
    )
      ? "loss"
      : !board.includes(".") && "draw",
  *moves(board) {
    const mark = board.split(".").length % 2 ? "O" : "X";
    for (let at = 0; at < 9; at++)
      if (board[at] === ".") yield { to: board.slice(0, at) + mark + board.slice(at + 1) };
  },
};

/** LeetCode 913. A position is the mouse's node, the cat's, and whether it is the cat's turn. */
export const catAndMouse = (graph) => ({
  start: [1, 2, 0],
  repetition: "draw",
  result([mouse, cat, isCats]) {
    if (mouse === 0) return isCats ? "loss" : "win";
    if (mouse === cat) return isCats ? "win" : "loss";
  },
  moves: ([mouse, cat, isCats]) =>
    isCats
      ? graph[cat].filter(Boolean).map((next) => ({ to: [mouse, next, 0] }))
      : graph[mouse].map((next) => ({ to: [next, cat, 1] })),
});

/** LeetCode 486: take a coin from either end. */
export const coinRow = (coins) => ({
  start: [0, coins.length - 1],
  scoring: "lead",
  moves: ([i, j]) =>
    i > j
      ? []
      : [
          { to: [i + 1, j], gain: coins[i] },
          { to: [i, j - 1], gain: coins[j] },
        ],
});
