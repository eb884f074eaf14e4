// Wrong solutions to Stone Game IV. In each, a comment of "!" marks the line that a repair changes.

export const blamedLine = (paste) =>
  paste.split("\n").findIndex((code) => /(#|\/\/)!$/.test(code)) + 1;

const method = (body) =>
  `class Solution:\n    def winnerSquareGame(self, n: int) -> bool:${body.replaceAll("\n", "\n        ")}`;
const table = (loops, last = "return dp[n]") => method(`\ndp = [False] * (n + 1)${loops}\n${last}`);
const script = (body) => `var winnerSquareGame = function (n) {${body}\n};`;

/** Each is a name, the code, and the first pile that it gets wrong. */
export const wrongSolutions = [
  [
    "reads from n",
    table(`
for i in range(1, n + 1):
    for j in range(1, isqrt(i) + 1):
        if not dp[n - j * j]:  #!
            dp[i] = True
            break`),
    3,
  ],
  [
    "a break indented too little",
    table(`
for i in range(1, n + 1):
    for j in range(1, isqrt(i) + 1):
        if not dp[i - j * j]:
            dp[i] = True
        break  #!`),
    4,
  ],
  [
    "a cached recursion that returns on its first try",
    method(`
@cache
def wins(left):
    for k in range(isqrt(left), 0, -1):
        return not wins(left - k * k)  #!
    return False
return wins(n)`),
    8,
  ],
  [
    "each try overwrites the last",
    script(`
  const won = new Array(n + 1).fill(false);
  for (let pile = 1; pile <= n; pile++) {
    for (let k = 1; k * k <= pile; k++) {
      won[pile] = !won[pile - k * k]; //!
    }
  }
  return won[n];`),
    8,
  ],
  [
    "the piles stop short",
    table(`
for i in range(1, n):  #!
    dp[i] = any(not dp[i - j * j] for j in range(1, isqrt(i) + 1))`),
    1,
  ],
  [
    "the wrong entry is returned",
    table(
      `
for i in range(1, n + 1):
    dp[i] = any(not dp[i - j * j] for j in range(1, isqrt(i) + 1))`,
      "return dp[n - 1]  #!",
    ),
    1,
  ],
  [
    "the piles run downwards",
    table(`
for i in range(n, 0, -1):  #!
    for j in range(1, isqrt(i) + 1):
        if not dp[i - j * j]:
            dp[i] = True`),
    2,
  ],
  [
    "a take that is not squared",
    table(`
for i in range(1, n + 1):
    for j in range(1, isqrt(i) + 1):
        if not dp[i - j]:  #!
            dp[i] = True`),
    7,
  ],
  [
    "a guard that passes over the whole pile",
    table(`
for i in range(1, n + 1):
    for square in [j * j for j in range(1, n + 1)]:
        if square < i and not dp[i - square]:  #!
            dp[i] = True`),
    1,
  ],
  [
    "a forward table that stops short",
    table(`
for i in range(n + 1):
    if not dp[i]:
        j = 1
        while i + j * j < n:  #!
            dp[i + j * j] = True
            j += 1`),
    1,
  ],
  [
    "a result that each try overwrites, with a Map",
    script(`
  const seen = new Map();
  const wins = (left) => {
    if (seen.has(left)) return seen.get(left);
    let ok = false;
    for (let k = 1; k * k <= left; k++)
      ok = !wins(left - k * k); //!
    seen.set(left, ok);
    return ok;
  };
  return wins(n);`),
    8,
  ],
  [
    "a memo that stores the opposite",
    `class Solution:
    def __init__(self):
        self.memo = {}
    def winnerSquareGame(self, n):
        if n in self.memo:
            return self.memo[n]
        for k in range(1, isqrt(n) + 1):
            if not self.winnerSquareGame(n - k * k):
                self.memo[n] = False  #!
                return True
        return False`,
    5,
  ],
  [
    "lodash's cache and too few takes",
    `const wins = _.memoize((left) => {
  for (const k of _.range(1, Math.min(2, Math.floor(Math.sqrt(left))) + 1)) //!
    if (!wins(left - k * k)) return true;
  return false;
});
function winnerSquareGame(n) { return wins(n); }`,
    25,
  ],
  [
    "TypeScript with a typed array",
    `function winnerSquareGame(n: number): boolean {
  const dp: Uint8Array = new Uint8Array(n + 1);
  for (let i = 1; i <= n; i++)
    for (let j = 1; j * j <= i; j++)
      if (dp[i - j * j] === 1) //!
        dp[i] = 1;
  return dp[n] === 1;
}`,
    1,
  ],
  [
    "a flag that each try overwrites, with a defaultdict",
    method(`
dp = defaultdict(bool)
for i in range(1, n + 1):
    for j in range(1, isqrt(i) + 1):
        win = not dp[i - j * j]
    dp[i] = win  #!
return dp[n]`),
    8,
  ],
  [
    "a recursion with a result variable takes the root",
    script(`
  const memo = new Map();
  function win(k) {
    if (memo.has(k)) return memo.get(k);
    let result = false;
    for (let j = 1; j * j <= k; j++) {
      if (!win(k - j)) { //!
        result = true;
        break;
      }
    }
    memo.set(k, result);
    return result;
  }
  return win(n);`),
    7,
  ],
  [
    "a table with a result variable takes the root",
    table(`
for i in range(1, n + 1):
    result = False
    for j in range(1, isqrt(i) + 1):
        if not dp[i - j]:  #!
            result = True
    dp[i] = result`),
    7,
  ],
];

/** Their tables or functions do not hold one win or loss for each pile. */
/** No small change mends these. */
export const unclearSolutions = [
  ["a formula", method("\nreturn n % 5 not in (0, 2)")],
  [
    "a bitmask",
    method(`
won = 0
for i in range(1, n + 1):
    if not won >> (i - 1) & 1:
        won |= 1 << i
return bool(won >> n & 1)`),
  ],
  [
    "a turn flag",
    method(`
def play(left, alice):
    if left == 0:
        return not alice
    return any(play(left - k * k, not alice) for k in range(1, isqrt(left) + 1))
return play(n, True)`),
  ],
  [
    "a set of squares",
    method(`
squares = set()
for i in range(1, n + 1):
    squares.add(i * i)
return n in squares`),
  ],
  [
    "a table that starts at pile 1",
    method(`
dp = [True] * n
for i in range(1, n):
    dp[i] = not dp[i - 1]
return dp[n - 1]`),
  ],
];
