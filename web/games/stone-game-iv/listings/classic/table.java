class Solution {
  public boolean winnerSquareGame(int n) {
    boolean[] dp = new boolean[n + 1]; // @init
    for (int i = 1; i <= n; i++) { // @pile
      for (int j = 1; j * j <= i; j++) { // @loop
        if (!dp[i - j * j]) { // @try
          dp[i] = true; // @flip
          break; // @break
        } // @end-try
      }
    }
    return dp[n]; // @return
  }
}
