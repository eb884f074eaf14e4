class Solution {
  public String stoneGameIII(int[] stoneValue) {
    int n = stoneValue.length;
    int[] dp = new int[n + 1]; // @init
    dp[n] = 0; // @base
    for (int i = n - 1; i >= 0; i--) {
      int best = Integer.MIN_VALUE;
      int taken = 0;
      for (int x = 1; x <= 3 && i + x <= n; x++) {
        taken += stoneValue[i + x - 1];
        best = Math.max(best, taken - dp[i + x]); // @try
      }
      dp[i] = best; // @settle
    }
    if (dp[0] == 0) return "Tie";
    return dp[0] > 0 ? "Alice" : "Bob"; // @return
  }
}
