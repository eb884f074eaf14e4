class Solution {
  public int stoneGameII(int[] piles) {
    int n = piles.length;
    int[][] dp = new int[n][n + 1]; // @init
    for (int i = n - 1, rest = 0; i >= 0; i--) {
      rest += piles[i];
      for (int m = 1; m <= Math.max(1, i); m++) {
        if (i + 2 * m >= n) {
          dp[i][m] = rest; // @base
          continue;
        }
        int best = 0;
        for (int x = 1; x <= 2 * m; x++) {
          int theirs = dp[i + x][Math.max(m, x)]; // @try
          best = Math.max(best, rest - theirs);
        }
        dp[i][m] = best; // @settle
      }
    }
    return dp[0][1]; // @return
  }
}
