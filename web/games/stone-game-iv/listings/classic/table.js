function winnerSquareGame(n) {
  const dp = new Array(n + 1).fill(false); // @init
  for (let i = 1; i <= n; i++) {
    // @pile
    for (let j = 1; j * j <= i; j++) {
      // @loop
      if (!dp[i - j * j]) {
        // @try
        dp[i] = true; // @flip
        break; // @break
      } // @end-try
    }
  }
  return dp[n]; // @return
}
