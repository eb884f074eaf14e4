class Solution {
  public boolean divisorGame(int n) {
    boolean[] dp = new boolean[n + 1]; // @init
    dp[1] = false; // @base
    for (int i = 2; i <= n; i++) {
      for (int x = 1; x < i; x++) {
        if (i % x == 0 && !dp[i - x]) { // @try
          dp[i] = true; // @settle
          break;
        }
      }
    }
    return dp[n]; // @return
  }
}
