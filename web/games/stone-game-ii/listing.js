function stoneGameII(piles) {
  const n = piles.length;
  const dp = Array.from({ length: n }, () => Array(n + 1).fill(0)); // @init
  for (let i = n - 1, rest = 0; i >= 0; i--) {
    rest += piles[i];
    for (let m = 1; m <= Math.max(1, i); m++) {
      if (i + 2 * m >= n) {
        dp[i][m] = rest; // @base
        continue;
      }
      let best = 0;
      for (let x = 1; x <= 2 * m; x++) {
        const theirs = dp[i + x][Math.max(m, x)]; // @try
        best = Math.max(best, rest - theirs);
      }
      dp[i][m] = best; // @settle
    }
  }
  return dp[0][1]; // @return
}
