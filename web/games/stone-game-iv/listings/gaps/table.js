function winnerSquareGame(n) {
  const dp = new Array(n + 1).fill(false);
  dp[0] = GAP_baseCase;
  for (let i = 1; i <= n; i++) {
    for (let j = GAP_firstRoot; GAP_bound; j++) {
      if (GAP_lookUp) {
        dp[i] = GAP_onHit;
        break;
      }
    }
  }
  return dp[n];
}
