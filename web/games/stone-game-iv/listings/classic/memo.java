class Solution {
  public boolean winnerSquareGame(int n) {
    memo = new Boolean[n + 1];
    return wins(n); // @return
  }

  private Boolean[] memo;

  private boolean wins(int i) { // @call
    if (memo[i] != null) return memo[i]; // @hit
    for (int j = 1; j * j <= i; j++) {
      if (!wins(i - j * j)) { // @try
        memo[i] = true; // @store-win
        return true; // @flip
      }
    }
    memo[i] = false; // @store-loss
    return false; // @loss
  }
}
