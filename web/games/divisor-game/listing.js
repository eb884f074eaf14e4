function divisorGame(n) {
  const dp = Array(n + 1).fill(false); // @init
  dp[1] = false; // @base
  for (let i = 2; i <= n; i++) {
    for (let x = 1; x < i; x++) {
      if (i % x === 0 && !dp[i - x]) {
        // @try
        dp[i] = true; // @settle
        break;
      }
    }
  }
  return dp[n]; // @return
}
