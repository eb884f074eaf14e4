class Solution {
  public boolean firstPlayerWins(int n) {
    TreeSet<Integer> moves = Moves.upTo(n);
    boolean[] dp = new boolean[n + 1]; // @init
    for (int i = 0; i <= n; i++) { // @pile
      if (moves.isEmpty() || i < moves.first()) dp[i] = true; // @misere
      for (int take : moves) { // @loop
        if (take > i) break;
        if (!dp[i - take]) { // @try
          dp[i] = true; // @flip
          break; // @break
        }
      }
    }
    return dp[n]; // @return
  }
}
