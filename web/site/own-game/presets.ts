// The rules that a reader can start from. They are made on demand, with their texts in the page's language.
// Their code holds no name, so that a rule which grows out of one does not go by that name.
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { text } from "./own-game.en.js";

type Preset = Record<RuleLanguage, () => string>;

const wythoff: Preset = {
  python: () => `start = [40, 40]

def moves(position):
  a, b = position
  for k in range(1, a + 1):
    yield {"to": [a - k, b],
      "label": f"${text.wythoff.first({ k: "{k}" })}"}
  for k in range(1, b + 1):
    yield {"to": [a, b - k],
      "label": f"${text.wythoff.second({ k: "{k}" })}"}
  for k in range(1, min(a, b) + 1):
    yield {"to": [a - k, b - k],
      "label": f"${text.wythoff.both({ k: "{k}" })}"}
`,
  javascript: () => `const game = {
  start: [40, 40],
  *moves([a, b]) {
    for (let k = 1; k <= a; k++)
      yield { to: [a - k, b],
        label: \`${text.wythoff.first({ k: "${k}" })}\` };
    for (let k = 1; k <= b; k++)
      yield { to: [a, b - k],
        label: \`${text.wythoff.second({ k: "${k}" })}\` };
    for (let k = 1; k <= Math.min(a, b); k++)
      yield { to: [a - k, b - k],
        label: \`${text.wythoff.both({ k: "${k}" })}\` };
  },
};
`,
};

const coins: Preset = {
  python: () => `scoring = "lead"
coins = [3, 9, 1, 2]
# ${text.coins.position}
start = [0, 0]

def moves(position):
  left, right = position
  if left + right >= len(coins):
    return
  coin = coins[left]
  yield {"to": [left + 1, right],
    "gain": coin,
    "label": f"${text.coins.left({ coin: "{coin}" })}"}
  coin = coins[-1 - right]
  yield {"to": [left, right + 1],
    "gain": coin,
    "label": f"${text.coins.right({ coin: "{coin}" })}"}
`,
  javascript: () => `const coins = [3, 9, 1, 2];
const game = {
  scoring: "lead",
  // ${text.coins.position}
  start: [0, 0],
  moves([left, right]) {
    if (left + right >= coins.length)
      return [];
    const a = coins[left];
    const b = coins.at(-1 - right);
    return [
      { to: [left + 1, right], gain: a,
        label: \`${text.coins.left({ coin: "${a}" })}\` },
      { to: [left, right + 1], gain: b,
        label: \`${text.coins.right({ coin: "${b}" })}\` },
    ];
  },
};
`,
};

const chomp: Preset = {
  python: () => `scoring = "last-move-loses"
# ${text.chomp.position}
start = [4, 4, 4]

def moves(rows):
  for r, length in enumerate(rows):
    for c in range(length):
      cut = [min(n, c) for n in rows[r:]]
      yield {"to": rows[:r] + cut,
        "label": f"${text.chomp.eat({ row: "{r + 1}", column: "{c + 1}" })}"}
`,
  javascript: () => `const game = {
  scoring: "last-move-loses",
  // ${text.chomp.position}
  start: [4, 4, 4],
  *moves(rows) {
    for (let r = 0; r < rows.length; r++)
      for (let c = 0; c < rows[r]; c++)
        yield {
          to: rows.map((n, i) =>
            i < r ? n : Math.min(n, c)),
          label: \`${text.chomp.eat({ row: "${r + 1}", column: "${c + 1}" })}\`,
        };
  },
};
`,
};

const kayles: Preset = {
  python: () => `start = [143]

def moves(position):
  n, = position
  for pins in (1, 2):
    for left in range(n - pins + 1):
      right = n - pins - left
      # ${text.kayles.parts}
      yield {"parts": [[left], [right]]}
`,
  javascript: () => `const game = {
  start: [143],
  *moves([n]) {
    for (const pins of [1, 2])
      for (let a = 0; a + pins <= n; a++) {
        const b = n - pins - a;
        // ${text.kayles.parts}
        yield { parts: [[a], [b]] };
      }
  },
};
`,
};

const tictactoe: Preset = {
  python: () => `start = "........."
lines = ["012", "345", "678", "036",
  "147", "258", "048", "246"]

def show(board):
  rows = board[:3], board[3:6], board[6:]
  return "\\n".join(rows)

def result(board):
  for line in lines:
    marks = {board[int(i)] for i in line}
    # ${text.tictactoe.line}
    if marks in ({"X"}, {"O"}):
      return "loss"
  if "." not in board:
    return "draw"

def moves(board):
  mark = "X" if board.count(".") % 2 else "O"
  for i, square in enumerate(board):
    if square == ".":
      row, column = i // 3 + 1, i % 3 + 1
      yield {
        "to": board[:i] + mark + board[i + 1:],
        "label": f"${text.tictactoe.mark({ row: "{row}", column: "{column}" })}"}
`,
  javascript: () => `const lines = ["012", "345", "678", "036",
  "147", "258", "048", "246"];
const game = {
  start: ".........",
  show: (board) =>
    board.match(/.../g).join("\\n"),
  result(board) {
    for (const [a, b, c] of lines) {
      const marks =
        board[a] + board[b] + board[c];
      // ${text.tictactoe.line}
      if (/XXX|OOO/.test(marks)) return "loss";
    }
    if (!board.includes(".")) return "draw";
  },
  *moves(board) {
    const free = board.split(".").length - 1;
    const mark = free % 2 ? "X" : "O";
    for (let i = 0; i < 9; i++) {
      if (board[i] !== ".") continue;
      const row = Math.floor(i / 3) + 1;
      const column = (i % 3) + 1;
      yield {
        to: [...board].with(i, mark).join(""),
        label: \`${text.tictactoe.mark({ row: "${row}", column: "${column}" })}\`,
      };
    }
  },
};
`,
};

export const presets = { wythoff, kayles, tictactoe, coins, chomp };
export type PresetName = keyof typeof presets;

export const presetNames = Object.keys(presets) as PresetName[];
