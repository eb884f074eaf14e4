class Solution {
  private Boolean[] memo;

  private boolean wins(int top, int used, int needed) {
    if (memo[used] != null) return memo[used];
    boolean won = false;
    for (int number = top; number > 0 && !won; number--) {
      int bit = 1 << number;
      int left = needed - number;
      if ((used & bit) != 0) continue;
      won = left <= 0 || !wins(top, used | bit, left); // @try
    }
    return memo[used] = won; // @settle
  }

  public boolean canIWin(int top, int total) {
    memo = new Boolean[2 << top]; // @init
    boolean enough = top * (top + 1) / 2 >= total;
    return enough && wins(top, 0, total); // @base
  }
}
