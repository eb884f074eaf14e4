function stoneGameIII(stoneValue) {
  const n = stoneValue.length;
  const dp = Array(n + 1); // @init
  dp[n] = 0; // @base
  for (let i = n - 1; i >= 0; i--) {
    let best = -Infinity;
    let taken = 0;
    for (let x = 1; x <= 3 && i + x <= n; x++) {
      taken += stoneValue[i + x - 1];
      best = Math.max(best, taken - dp[i + x]); // @try
    }
    dp[i] = best; // @settle
  }
  if (dp[0] === 0) return "Tie";
  return dp[0] > 0 ? "Alice" : "Bob"; // @return
}
