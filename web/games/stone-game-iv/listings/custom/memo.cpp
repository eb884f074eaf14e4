class Solution {
 public:
  bool firstPlayerWins(int n) {
    moves = movesUpTo(n);
    memo.assign(n + 1, -1);
    return wins(n);  // @return
  }

 private:
  std::vector<int> moves;
  std::vector<int> memo;

  bool wins(int i) {                                 // @call
    if (memo[i] != -1) return memo[i] == 1;          // @hit
    if (moves.empty() || i < moves[0]) return true;  // @misere
    for (int take : moves) {
      if (take > i) break;
      if (!wins(i - take)) {  // @try
        memo[i] = 1;
        return true;  // @flip
      }
    }
    memo[i] = 0;
    return false;  // @loss
  }
};
