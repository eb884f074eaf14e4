function stoneGameVII(stones) {
  const n = stones.length;
  const sums = Array(n + 1).fill(0);
  const dp = Array.from({ length: n }, () => Array(n).fill(0)); // @init
  for (let i = 0; i < n; i++) {
    sums[i + 1] = sums[i] + stones[i];
    dp[i][i] = 0; // @base
  }
  for (let length = 2; length <= n; length++) {
    for (let i = 0, j = length - 1; j < n; i++, j++) {
      const left = sums[j + 1] - sums[i + 1] - dp[i + 1][j]; // @left
      const right = sums[j] - sums[i] - dp[i][j - 1]; // @right
      dp[i][j] = Math.max(left, right); // @settle
    }
  }
  return dp[0][n - 1]; // @return
}
