function stoneGame(piles) {
  const n = piles.length;
  const dp = Array.from({ length: n }, () => Array(n).fill(0)); // @init
  for (let i = 0; i < n; i++) {
    dp[i][i] = piles[i]; // @base
  }
  for (let length = 2; length <= n; length++) {
    for (let i = 0, j = length - 1; j < n; i++, j++) {
      const left = piles[i] - dp[i + 1][j]; // @left
      const right = piles[j] - dp[i][j - 1]; // @right
      dp[i][j] = Math.max(left, right); // @settle
    }
  }
  return dp[0][n - 1] >= 0; // @return
}
