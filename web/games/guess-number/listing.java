class Solution {
  public int getMoneyAmount(int n) {
    int[][] dp = new int[n + 2][n + 2]; // @base
    for (int length = 2; length <= n; length++) {
      for (int low = 1, high = length; high <= n; low++, high++) {
        int best = n * n;
        for (int guess = low; guess <= high; guess++) {
          int lower = dp[low][guess - 1];
          int higher = dp[guess + 1][high];
          int cost = guess + Math.max(lower, higher); // @try
          best = Math.min(best, cost);
        }
        dp[low][high] = best; // @settle
      }
    }
    return dp[1][n]; // @return
  }
}
