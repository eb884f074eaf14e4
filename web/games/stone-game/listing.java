class Solution {
  public boolean stoneGame(int[] piles) {
    int n = piles.length;
    long[][] dp = new long[n][n]; // @init
    for (int i = 0; i < n; i++) {
      dp[i][i] = piles[i]; // @base
    }
    for (int length = 2; length <= n; length++) {
      for (int i = 0, j = length - 1; j < n; i++, j++) {
        long left = piles[i] - dp[i + 1][j]; // @left
        long right = piles[j] - dp[i][j - 1]; // @right
        dp[i][j] = Math.max(left, right); // @settle
      }
    }
    return dp[0][n - 1] >= 0; // @return
  }
}
