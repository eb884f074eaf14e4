class Solution {
 public:
  bool firstPlayerWins(int n) {
    std::vector<int> moves = movesUpTo(n);
    std::vector<bool> dp(n + 1, false);                 // @init
    for (int i = 0; i <= n; i++) {                      // @pile
      if (moves.empty() || i < moves[0]) dp[i] = true;  // @misere
      for (int take : moves) {                          // @loop
        if (take > i) break;
        if (!dp[i - take]) {  // @try
          dp[i] = true;       // @flip
          break;              // @break
        }
      }
    }
    return dp[n];  // @return
  }
};
