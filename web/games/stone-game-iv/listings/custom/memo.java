class Solution {
  public boolean firstPlayerWins(int n) {
    moves = Moves.upTo(n);
    memo = new Boolean[n + 1];
    return wins(n); // @return
  }

  private TreeSet<Integer> moves;
  private Boolean[] memo;

  private boolean wins(int i) { // @call
    if (memo[i] != null) return memo[i]; // @hit
    if (moves.isEmpty() || i < moves.first()) return true; // @misere
    for (int take : moves) {
      if (take > i) break;
      if (!wins(i - take)) { // @try
        memo[i] = true;
        return true; // @flip
      }
    }
    memo[i] = false;
    return false; // @loss
  }
}
