// The rules that a reader can start from. They are made on demand, with their texts in the page's language.
import type { RuleLanguage } from "../../check/sandbox/rule-protocol.js";
import { text } from "./own-game.en.js";

type Preset = Record<RuleLanguage, () => string>;

const wythoff: Preset = {
  python: () => `name = "${text.wythoff.name}"
rule = "${text.wythoff.rule}"
start = [5, 7]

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
  name: "${text.wythoff.name}",
  rule: "${text.wythoff.rule}",
  start: [5, 7],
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
  python: () => `name = "${text.coins.name}"
rule = "${text.coins.rule}"
scoring = "lead"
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
  name: "${text.coins.name}",
  rule: "${text.coins.rule}",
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
  python: () => `name = "${text.chomp.name}"
rule = "${text.chomp.rule}"
scoring = "last-move-loses"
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
  name: "${text.chomp.name}",
  rule: "${text.chomp.rule}",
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

export const presets = { wythoff, coins, chomp };
export type PresetName = keyof typeof presets;
