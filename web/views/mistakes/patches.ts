// Each bug as a change to a correct listing. The tests run these against the faulty solvers in C++.
import type { Language } from "../../model/listing.js";
import type { Bug } from "../../model/settings.js";

/** For each tagged line, the lines that replace it. A line equal to the original is kept as it is. */
export type Patch = Record<string, (original: string) => string[]>;

/** A memo that is too deep has no faulty line: its fix is another algorithm. */
type Patches = Record<Exclude<Bug, "deep-memo">, Patch>;

const drop = (): string[] => [];
const put =
  (...lines: string[]) =>
  (): string[] =>
    lines;
const keepAndAdd =
  (line: string) =>
  (original: string): string[] => [original, line];
const swap =
  (from: string | RegExp, to: string) =>
  (original: string): string[] => [original.replace(from, to)];

const strictLoop = put("for j in (j for j in range(1, i) if j * j < i):");
const withoutFlip = { try: drop, flip: drop, break: drop };

const python: Patches = {
  greedy: { loop: put("for j in [isqrt(i)]:") },
  "only-one": { loop: put("for j in [1]:") },
  "no-break": { ...withoutFlip, loop: keepAndAdd("    dp[i] = not dp[i - j * j]") },
  "strict-bound": { loop: strictLoop },
  "short-range": { loop: put("for j in range(1, int(i**0.5)):") },
  "zero-take": { loop: swap("range(1, ", "range(") },
  "right-to-left": { pile: put("for i in range(n, 0, -1):") },
  "base-case": { init: keepAndAdd("dp[0] = True") },
  "dropped-not": { try: swap("not ", "") },
  "cooperative-bob": {
    try: put(
      "left = i - j * j",
      "replies = range(1, isqrt(left) + 1)",
      "if left == 0 or any(dp[left - k * k] for k in replies):",
    ),
  },
  "squares-only": { return: put("return isqrt(n) ** 2 == n") },
  "mod-5": { return: put("return n % 5 not in (0, 2)") },
  "turnless-memo": {
    call: put(
      "def wins(i: int, alice: bool) -> bool:",
      "    if i == 0:",
      "        return not alice",
    ),
    try: put("if wins(i - j * j, not alice) == alice:"),
    "store-win": swap("True", "alice"),
    flip: swap("True", "alice"),
    "store-loss": swap("False", "not alice"),
    loss: swap("False", "not alice"),
    return: swap("(n)", "(n, True)"),
  },
  "all-for-any": {
    ...withoutFlip,
    loop: put("roots = range(1, isqrt(i) + 1)", "dp[i] = all(not dp[i - j * j] for j in roots)"),
  },
  "root-take": { try: swap("j * j", "j") },
  "fewest-squares": {
    ...withoutFlip,
    init: swap("False", "0"),
    loop: put("roots = range(1, isqrt(i) + 1)", "dp[i] = 1 + min(dp[i - j * j] for j in roots)"),
    return: put("return dp[n] % 2 == 1"),
  },
  "preset-one": { init: keepAndAdd("dp[1] = True"), loop: strictLoop },
  "short-list": { loop: swap("isqrt(i)", "min(isqrt(i), 10)") },
  "missing-return": { loss: drop },
  "short-table": { init: swap("(n + 1)", "n") },
  "no-memo": { hit: drop },
};

/** The patches for C++, Java and JavaScript, which differ in only a few words. */
function curly(int: string, bool: string, root: (of: string) => string, equals: string): Patches {
  return {
    greedy: { loop: swap("j = 1", `j = ${root("i")}`) },
    "only-one": { loop: swap("j * j <= i", "j <= 1") },
    "no-break": {
      ...withoutFlip,
      loop: keepAndAdd("  dp[i] = !dp[i - j * j];"),
      "end-try": drop,
    },
    "strict-bound": { loop: swap("<=", "<") },
    "short-range": { loop: swap("j * j <= i", `j < ${root("i")}`) },
    "zero-take": { loop: swap("j = 1", "j = 0") },
    "right-to-left": { pile: put(`for (${int} i = n; i >= 1; i--) {`) },
    "base-case": { init: keepAndAdd("dp[0] = true;") },
    "dropped-not": { try: swap("!", "") },
    "cooperative-bob": {
      try: put(
        `${int} left = i - j * j;`,
        `${bool} helped = left ${equals} 0;`,
        `for (${int} k = 1; k * k <= left; k++)`,
        "  helped = helped || dp[left - k * k];",
        "if (helped) {",
      ),
    },
    "squares-only": {
      return: put(`${int} root = ${root("n")};`, `return root * root ${equals} n;`),
    },
    "mod-5": { return: put(`return !(n % 5 ${equals} 0 || n % 5 ${equals} 2);`) },
    "turnless-memo": {
      call: (original) => [
        original.replace("i)", bool === "let" ? "i, alice)" : `i, ${bool} alice)`),
        `  if (i ${equals} 0) return !alice;`,
      ],
      try: put(`if (wins(i - j * j, !alice) ${equals} alice) {`),
      "store-win": swap(/true|1/, "alice"),
      flip: swap("true", "alice"),
      "store-loss": swap(/false|0/, "!alice"),
      loss: swap("false", "!alice"),
      return: swap("(n)", "(n, true)"),
    },
    "all-for-any": {
      pile: keepAndAdd("  dp[i] = true;"),
      try: swap("!", ""),
      flip: swap("true", "false"),
    },
    "root-take": { try: swap("j * j", "j") },
    "fewest-squares": {
      init: (original) => [original.replace(/bool(ean)?/g, "int").replace("false", "0")],
      pile: keepAndAdd("  dp[i] = i;"),
      try: put("if (dp[i - j * j] + 1 < dp[i]) {"),
      flip: put("dp[i] = dp[i - j * j] + 1;"),
      break: drop,
      return: put(`return dp[n] % 2 ${equals} 1;`),
    },
    "preset-one": { init: keepAndAdd("dp[1] = true;"), loop: swap("<=", "<") },
    "short-list": { loop: swap("j * j <= i", "j <= 10 && j * j <= i") },
    "missing-return": { loss: drop },
    "short-table": { init: swap("n + 1", "n") },
    "no-memo": { hit: drop },
  };
}

export const patches: Record<Language, Patches> = {
  python,
  cpp: curly("int", "bool", (of) => `(int)std::sqrt(${of})`, "=="),
  java: curly("int", "boolean", (of) => `(int) Math.sqrt(${of})`, "=="),
  javascript: curly("let", "let", (of) => `Math.floor(Math.sqrt(${of}))`, "==="),
};
