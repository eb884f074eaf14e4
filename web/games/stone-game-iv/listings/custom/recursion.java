class Solution {
  public boolean firstPlayerWins(int n) {
    moves = Moves.upTo(n);
    return wins(n); // @return
  }

  private TreeSet<Integer> moves;

  private boolean wins(int i) { // @call
    if (moves.isEmpty() || i < moves.first()) return true; // @misere
    for (int take : moves) {
      if (take > i) break;
      if (!wins(i - take)) { // @try
        return true; // @flip
      }
    }
    return false; // @loss
  }
}
