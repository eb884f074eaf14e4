class Solution {
  public boolean winnerSquareGame(int n) {
    return wins(n); // @return
  }

  private boolean wins(int i) { // @call
    for (int j = 1; j * j <= i; j++) {
      if (!wins(i - j * j)) { // @try
        return true; // @flip
      }
    }
    return false; // @loss
  }
}
