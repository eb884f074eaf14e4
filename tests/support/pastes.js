// What learners paste into the check view, with what each should come to.
import { range } from "../../web/model/numbers.js";
import { javascript, rightAnswers, typescript } from "./solutions.js";

const piles = range(1, 40);
const lines = (write) =>
  rightAnswers(piles)
    .map((wins, at) => write(wins, piles[at]))
    .join("\n");
const pilesThat = (win) => piles.filter((pile) => rightAnswers([pile])[0] === win);

const right = (says = "answers are right") => ({ outcome: "right", n: null, says });
const wrong = (n, says) => ({ outcome: "wrong", n, says });
const error = (n, says) => ({ outcome: "error", n, says });

export const outputs = [
  [lines((wins) => (wins ? "Y" : "N")), right("Next, paste the code itself")],
  [lines((wins) => (wins ? "First" : "Second")), right()],
  [lines((wins) => (wins ? "Alice wins" : "Bob wins")), right()],
  [lines((wins) => `Alice wins: ${wins}`), right()],
  [`${lines((wins, n) => `${n}: Alice ${wins ? "wins" : "loses"}`)}\n[Done] exited`, right()],
  [`n,losing\n${lines((wins, n) => `${n},${!wins}`)}`, right("true means that the pile loses")],
  [`Bob wins at:\n${pilesThat(false).join(" ")}`, right()],
  [`winners = [${pilesThat(true).join(", ")}]`, right()],
  [`Uint8Array(40) [\n${lines((wins) => `${+wins},`)}\n]`, right()],
  [lines((wins, n) => `${n} ${n === 25 ? false : wins}`), wrong(25, "You miss the take of 25")],
  [lines((wins, n) => `${n} ${n === 34 || wins}`), wrong(34, "You claim a win")],
  ["Wrong Answer\nInput\nn =\n13\nOutput\nfalse\nExpected\ntrue", wrong(13, "Pile 13 is a win")],
  ["n = 8", wrong(8, "known bugs fit")],
  [
    "Time Limit Exceeded\nLast Executed Input\nn =\n74497",
    { outcome: "too-slow", n: 74497, says: "Recursion without a memo" },
  ],
  ["Runtime Error\nIndexError: list index out of range", error(null, "A table of size n")],
  ["Runtime Error\njava.lang.StackOverflowError", error(null, "recurses too deep")],
  ["@check 3 calls\n@check 1 true", error(null, "2 answers to go")],
  ["True, Flase", { outcome: "unreadable", n: null, says: "“Flase” on line 1" }],
];

const jsTable = (inner) => `function f(n) {
  const dp = Array(n + 1).fill(false);
  for (let i = 1; i <= n; i++) ${inner}
  return dp[n];
}`;

export const scripts = [
  [javascript, right("every pile from 1 to 500, and for")],
  [typescript.replace("<= n", "< n"), wrong(2, "Pile 2 is a loss")],
  [
    jsTable("for (let j = 1; j * j <= i; j++) dp[i] ||= !dp[i - j];"),
    wrong(7, "Subtracting the root"),
  ],
  [
    jsTable("for (let j = 1; j <= 100 && j * j <= i && !dp[i]; j++) dp[i] = !dp[i - j * j];"),
    { outcome: "wrong", says: "A list of squares that stops short" },
  ],
  [
    "function f(n) { for (let j = 1; j * j <= n; j++) if (!f(n - j * j)) return true; }",
    wrong(2, "A missing “return False”"),
  ],
  ["function f(n) {\n  return dp[n];\n}", error(1, "Line 2: ReferenceError")],
  [
    `const memo = new Map();
    function f(n) {
      if (memo.has(n)) return memo.get(n);
      let wins = false;
      for (let j = 1; j * j <= n && !wins; j++) wins = !f(n - j * j);
      return memo.set(n, wins), wins;
    }`,
    { outcome: "unfinished", says: "outgrew the browser’s stack" },
  ],
];

const pyTable = (cell, size = "(n + 1)") => `def f(n):
    dp = [False] * ${size}
    for i in range(1, n + 1):
        roots = range(1, isqrt(i) + 1)
        dp[i] = ${cell}
    return dp[n]
`;
const anyTake = "any(not dp[i - j * j] for j in roots)";

export const allForAny = [pyTable(anyTake.replace("any", "all")), wrong(4, "in place of “any”")];

export const slowCode = [
  [`${pyTable(anyTake)}print("mine", f(7))`, right("mine False")],
  [pyTable(anyTake).replace("range(1, n", "xrange(1, n").replaceAll("  ", "\u00a0 "), right()],
  [pyTable(anyTake.replace("j * j", "j")), wrong(7, "Subtracting the root")],
  [
    pyTable("1 + min(dp[i - j * j] for j in roots)").replace("dp[n]", "dp[n] % 2 == 1"),
    wrong(8, "fewest squares"),
  ],
  [pyTable(anyTake.replace("roots", "roots[:10]")), wrong(161, "stops short")],
  [pyTable(anyTake, "n"), error(1, /Line 5: IndexError.*A table of size n/s)],
  [
    `def f(n):
    memo = {}
    def alice(i, turn):
        if i == 0: return not turn
        if i not in memo:
            memo[i] = (any if turn else all)(alice(i - j * j, not turn) for j in range(1, isqrt(i) + 1))
        return memo[i]
    return alice(n, True)`,
    wrong(5, "whose turn it is"),
  ],
  [
    "def f(n):\n    return any(not f(n - j * j) for j in range(1, isqrt(n) + 1))",
    { outcome: "too-slow", says: "Recursion without a memo" },
  ],
  ["function f(n) { for (;;); }", { outcome: "too-slow", n: 1, says: /never to end.*20 seconds/s }],
  [
    javascript.replace("{\n", "{\n  while (n > 500);\n"),
    { outcome: "unfinished", says: "got through 500 of" },
  ],
];

/** Runs in the page. Pastes `text` into the first widget, and gives the event with what is shown. */
export async function checkInPage(text, press) {
  let root;
  while (!(root = document.querySelector("stone-game")?.shadowRoot)?.querySelector("textarea"))
    await new Promise((resume) => setTimeout(resume, 50));
  const checked = new Promise((resolve) =>
    root.host.addEventListener("stone-game-checked", resolve, { once: true }),
  );
  const box = root.querySelector("[part=paste]");
  box.value = text;
  box.dispatchEvent(new Event("input"));
  if (press) root.querySelector("[part=run]").click();
  return { ...(await checked).detail, says: root.querySelector(".report").textContent };
}
