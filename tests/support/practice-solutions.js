// Solutions of the similar problems as learners write them, each with the slips that it invites.
// A slip is [name, right text, wrong text].

const sign = `return "Alice" if dp[0] > 0 else "Bob" if dp[0] < 0 else "Tie"`;
const signInJs = `return dp[0] > 0 ? "Alice" : dp[0] < 0 ? "Bob" : "Tie";`;

export const practiceSolutions = [
  {
    game: "stone-game-iii",
    name: "a Python table",
    code: `class Solution:
    def stoneGameIII(self, stoneValue: List[int]) -> str:
        n = len(stoneValue)
        dp = [0] * (n + 1)
        for i in range(n - 1, -1, -1):
            best = -inf
            s = 0
            for k in range(i, min(i + 3, n)):
                s += stoneValue[k]
                best = max(best, s - dp[k + 1])
            dp[i] = best
        ${sign}`,
    slips: [
      ["best starts at 0", "-inf", "0"],
      ["plus for minus", "s - dp", "s + dp"],
      ["a tie goes to Alice", "> 0", ">= 0"],
      ["only two takes", "i + 3", "i + 2"],
      ["only the last stone counts", "s +=", "s ="],
      ["filled from the front", "n - 1, -1, -1", "n"],
      ["the loop stops at 1", "n - 1, -1, -1", "n - 1, 0, -1"],
      ["no base case", "[0] *", "[-inf] *"],
      ["the wrong end is returned", sign, sign.replaceAll("[0]", "[n]")],
    ],
  },
  {
    game: "stone-game-iii",
    name: "a JavaScript table",
    code: `var stoneGameIII = function(v) {
  const n=v.length, dp=Array(n+1).fill(0);
  for(let i=n-1;i>=0;i--){
    let b=-Infinity,s=0;
    for(let k=i;k<i+3&&k<n;k++){s+=v[k];b=Math.max(b,s-dp[k+1]);}
    dp[i]=b;
  }
  ${signInJs}
};`,
    slips: [
      ["best starts at 0", "-Infinity", "0"],
      ["plus for minus", "s-dp", "s+dp"],
      ["it reads past the end", "&&k<n", ""],
      ["a tie goes to Alice", "] > 0", "] >= 0"],
    ],
  },
  {
    game: "stone-game-iii",
    name: "a table that holds the best so far",
    code: `def stoneGameIII(v):
    n = len(v)
    dp = [float("-inf")] * (n + 1)
    dp[n] = 0
    for i in range(n - 1, -1, -1):
        for k in range(1, min(3, n - i) + 1):
            dp[i] = max(dp[i], sum(v[i:i + k]) - dp[i + k])
    ${sign}`,
    slips: [["filled from the front", "n - 1, -1, -1", "n"]],
  },
  {
    game: "stone-game-iii",
    name: "a cached Python function",
    code: `class Solution:
    def stoneGameIII(self, v):
        @cache
        def lead(i):
            if i >= len(v):
                return 0
            return max(sum(v[i:i + k]) - lead(i + k) for k in (1, 2, 3))
        d = lead(0)
        if d > 0:
            return "Alice"
        if d < 0:
            return "Bob"
        return "Tie"`,
    slips: [
      ["plus for minus", "- lead", "+ lead"],
      ["the base case is early", ">= len(v)", ">= len(v) - 1"],
      ["a tie goes to Bob", "d < 0", "d <= 0", "wrong-return", `return "Bob"`],
    ],
  },
  {
    game: "stone-game-iii",
    name: "a JavaScript memo",
    code: `var stoneGameIII = function(v) {
  const memo = new Map();
  function lead(i) {
    if (i >= v.length) return 0;
    if (memo.has(i)) return memo.get(i);
    let b = -Infinity, s = 0;
    for (let k = i; k < i + 3 && k < v.length; k++) {
      s += v[k];
      b = Math.max(b, s - lead(k + 1));
    }
    memo.set(i, b);
    return b;
  }
  const d = lead(0);
  return d > 0 ? "Alice" : d < 0 ? "Bob" : "Tie";
};`,
    slips: [
      ["best starts at 0", "-Infinity", "0"],
      ["it reads past the end", " && k < v.length", ""],
    ],
  },
  {
    game: "stone-game-iii",
    name: "a table of totals",
    code: `def stoneGameIII(v):
    n = len(v)
    dp = [0] * (n + 3)
    total = 0
    for i in range(n - 1, -1, -1):
        total += v[i]
        dp[i] = total - min(dp[i + 1], dp[i + 2], dp[i + 3])
    return "Alice" if dp[0] * 2 > total else "Bob" if dp[0] * 2 < total else "Tie"`,
    slips: [
      ["max for min", "min(", "max("],
      ["a tie goes to Alice", "> total", ">= total"],
    ],
  },
  {
    game: "stone-game-iii",
    name: "a turn flag",
    code: `def stoneGameIII(v):
    @cache
    def f(i, first):
        if i >= len(v):
            return 0
        if first:
            return max(sum(v[i:i + k]) + f(i + k, False) for k in (1, 2, 3))
        return min(-sum(v[i:i + k]) + f(i + k, True) for k in (1, 2, 3))
    d = f(0, True)
    return "Alice" if d > 0 else "Bob" if d < 0 else "Tie"`,
    slips: [["Bob helps Alice", "min(", "max("]],
  },
  {
    game: "stone-game-iii",
    name: "a table of four entries",
    code: `function stoneGameIII(v) {
  const dp = [0, 0, 0, 0];
  for (let i = v.length - 1; i >= 0; i--) {
    let b = -Infinity, s = 0;
    for (let k = 0; k < 3 && i + k < v.length; k++) {
      s += v[i + k];
      b = Math.max(b, s - dp[(i + k + 1) % 4]);
    }
    dp[i % 4] = b;
  }
  ${signInJs}
}`,
    slips: [["only two takes", "k < 3", "k < 2"]],
  },
  {
    game: "stone-game-iii",
    name: "a table that shifts",
    code: `def stoneGameIII(v):
    dp = [0, 0, 0]
    for i in range(len(v) - 1, -1, -1):
        best = max(sum(v[i:i + k + 1]) - dp[k] for k in range(3))
        for k in (2, 1):
            dp[k] = dp[k - 1]
        dp[0] = best
    ${sign}`,
    slips: [["it shifts the wrong way", "(2, 1)", "(1, 2)"]],
  },
  {
    game: "stone-game-iii",
    name: "a table by the stones that are left",
    code: `def stoneGameIII(v):
    n = len(v)
    dp = [0] * (n + 1)
    for m in range(1, n + 1):
        dp[m] = max(sum(v[n - m:n - m + k]) - dp[m - k] for k in (1, 2, 3) if k <= m)
    ${sign.replaceAll("[0]", "[n]")}`,
    slips: [
      ["plus for minus", "- dp", "+ dp"],
      ["the base case is 1", "[0] *", "[1] *"],
      ["a tie goes to Alice", "> 0", ">= 0"],
    ],
  },

  {
    game: "divisor-game",
    name: "a Python table",
    code: `class Solution:
    def divisorGame(self, n: int) -> bool:
        dp = [False] * (n + 1)
        for i in range(1, n + 1):
            for x in range(1, i):
                if i % x == 0 and not dp[i - x]:
                    dp[i] = True
        return dp[n]`,
    slips: [
      ["x reaches i", "(1, i)", "(1, i + 1)"],
      ["no not", "not dp", "dp"],
      ["x starts at 2", "(1, i)", "(2, i)"],
      ["the loop stops short", "(1, n + 1)", "(1, n)"],
      ["filled downwards", "(1, n + 1)", "(n, 0, -1)"],
      ["any x will do", "i % x == 0 and ", ""],
      ["it starts as true", "[False]", "[True]"],
      ["the wrong entry is returned", "return dp[n]", "return dp[n - 1]"],
    ],
  },
  {
    game: "divisor-game",
    name: "a JavaScript memo",
    code: `const memo = {};
var divisorGame = function(n) {
  if (n in memo) return memo[n];
  for (let x = 1; x < n; x++) {
    if (n % x === 0 && !divisorGame(n - x)) return memo[n] = true;
  }
  return memo[n] = false;
};`,
    slips: [
      ["x reaches n", "x < n", "x <= n"],
      ["no not", "!divisor", "divisor"],
    ],
  },
  {
    game: "divisor-game",
    name: "a table that is true for a loss",
    code: `def divisorGame(n):
    dp = [True] * (n + 1)
    for i in range(2, n + 1):
        dp[i] = all(not dp[i - x] for x in range(1, i) if i % x == 0)
    return not dp[n]`,
    slips: [
      ["it starts as false", "[True]", "[False]"],
      ["no not", "all(not ", "all("],
      ["the loop stops short", "2, n + 1", "2, n"],
    ],
  },
  {
    game: "divisor-game",
    name: "a formula",
    code: "const divisorGame = (n) => n % 2 === 0;",
    slips: [["odd for even", "=== 0", "=== 1"]],
  },

  {
    game: "stone-game-vii",
    name: "a Python table",
    code: `class Solution:
    def stoneGameVII(self, stones: List[int]) -> int:
        n = len(stones)
        pre = [0] + list(accumulate(stones))
        dp = [[0] * n for _ in range(n)]
        for i in range(n - 1, -1, -1):
            dp[i][i] = 0
            for j in range(i + 1, n):
                left = pre[j + 1] - pre[i + 1] - dp[i + 1][j]
                right = pre[j] - pre[i] - dp[i][j - 1]
                dp[i][j] = max(left, right)
        return dp[0][n - 1]`,
    slips: [
      ["the last stone scores", "[i] = 0", "[i] = stones[i]"],
      ["plus for minus", /- dp/g, "+ dp"],
      ["a sum is off by one", "pre[j] -", "pre[j + 1] -"],
      ["filled from the top", "n - 1, -1, -1", "n"],
      ["the wrong corner is returned", "[0][n - 1]", "[n - 1][0]"],
    ],
  },
  {
    game: "stone-game-vii",
    name: "a function of an open range",
    code: `var stoneGameVII = function(stones) {
  const pre = [0];
  for (const s of stones) pre.push(pre.at(-1) + s);
  const memo = pre.map(() => []);
  const f = (i, j) => {
    if (j - i === 1) return 0;
    memo[i][j] ??= Math.max(pre[j] - pre[i + 1] - f(i + 1, j), pre[j - 1] - pre[i] - f(i, j - 1));
    return memo[i][j];
  };
  return f(0, stones.length);
};`,
    slips: [
      ["min for max", "max", "min"],
      ["the last stone scores", "return 0", "return stones[i]"],
      ["it is called with a closed range", "stones.length", "stones.length - 1"],
    ],
  },
  {
    game: "stone-game-vii",
    name: "a cached Python function",
    code: `def stoneGameVII(stones):
    @lru_cache(None)
    def dfs(i, j):
        if i >= j:
            return 0
        return max(sum(stones[i + 1:j + 1]) - dfs(i + 1, j), sum(stones[i:j]) - dfs(i, j - 1))
    ans = dfs(0, len(stones) - 1)
    dfs.cache_clear()
    return ans`,
    slips: [
      ["a slice is short", "i + 1:j + 1", "i + 1:j"],
      ["plus for minus", /- dfs/g, "+ dfs"],
    ],
  },
  {
    game: "stone-game-vii",
    name: "Alice's lead, with the turn from the length",
    code: `def stoneGameVII(a):
    @cache
    def f(i, j):
        if i == j:
            return 0
        left, right = sum(a[i + 1:j + 1]), sum(a[i:j])
        if (len(a) - (j - i + 1)) % 2 == 0:
            return max(f(i + 1, j) + left, f(i, j - 1) + right)
        return min(f(i + 1, j) - left, f(i, j - 1) - right)
    return f(0, len(a) - 1)`,
    slips: [["Bob helps Alice", "min(", "max("]],
  },
  {
    game: "stone-game-vii",
    name: "a table by start and length",
    code: `def stoneGameVII(a):
    n = len(a)
    dp = [[0] * (n + 1) for _ in range(n + 1)]
    for m in range(2, n + 1):
        for i in range(n - m + 1):
            s = sum(a[i:i + m])
            dp[i][m] = max(s - a[i] - dp[i + 1][m - 1], s - a[i + m - 1] - dp[i][m - 1])
    return dp[0][n]`,
    slips: [
      ["plus for minus", /- dp/g, "+ dp"],
      ["the length stays", "[i + 1][m - 1]", "[i + 1][m]"],
    ],
  },

  {
    game: "guess-number",
    name: "a cached Python function",
    code: `def getMoneyAmount(n):
    @cache
    def cost(low, high):
        if low >= high:
            return 0
        return min(g + max(cost(low, g - 1), cost(g + 1, high)) for g in range(low, high + 1))
    return cost(1, n)`,
    slips: [["a right guess is paid for", "low >= high", "low > high"]],
  },
];
