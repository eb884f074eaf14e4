function getMoneyAmount(n) {
  const dp = Array.from({ length: n + 2 }, () => Array(n + 2).fill(0)); // @base
  for (let length = 2; length <= n; length++) {
    for (let low = 1, high = length; high <= n; low++, high++) {
      let best = n * n;
      for (let guess = low; guess <= high; guess++) {
        const lower = dp[low][guess - 1];
        const higher = dp[guess + 1][high];
        const cost = guess + Math.max(lower, higher); // @try
        best = Math.min(best, cost);
      }
      dp[low][high] = best; // @settle
    }
  }
  return dp[1][n]; // @return
}
