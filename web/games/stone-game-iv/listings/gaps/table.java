class Solution {
  public boolean winnerSquareGame(int n) {
    boolean[] dp = new boolean[n + 1];
    dp[0] = GAP_baseCase;
    for (int i = 1; i <= n; i++) {
      for (int j = GAP_firstRoot; GAP_bound; j++) {
        if (GAP_lookUp) {
          dp[i] = GAP_onHit;
          break;
        }
      }
    }
    return dp[n];
  }
}
