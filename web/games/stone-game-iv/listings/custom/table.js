function firstPlayerWins(n) {
  const moves = movesUpTo(n);
  const dp = new Array(n + 1).fill(false); // @init
  for (let i = 0; i <= n; i++) {
    // @pile
    if (moves.length === 0 || i < moves[0]) dp[i] = true; // @misere
    for (const take of moves) {
      // @loop
      if (take > i) break;
      if (!dp[i - take]) {
        // @try
        dp[i] = true; // @flip
        break; // @break
      }
    }
  }
  return dp[n]; // @return
}
