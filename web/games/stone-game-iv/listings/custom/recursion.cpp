class Solution {
 public:
  bool firstPlayerWins(int n) {
    moves = movesUpTo(n);
    return wins(n);  // @return
  }

 private:
  std::vector<int> moves;

  bool wins(int i) {                                 // @call
    if (moves.empty() || i < moves[0]) return true;  // @misere
    for (int take : moves) {
      if (take > i) break;
      if (!wins(i - take)) {  // @try
        return true;          // @flip
      }
    }
    return false;  // @loss
  }
};
