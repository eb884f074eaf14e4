#include <vector>

class Solution {
 public:
  bool winnerSquareGame(int n) {
    std::vector<bool> dp(n + 1, false);
    dp[0] = GAP_baseCase;
    for (int i = 1; i <= n; i++) {
      for (int j = GAP_firstRoot; GAP_bound; j++) {
        if (GAP_lookUp) {
          dp[i] = GAP_onHit;
          break;
        }
      }
    }
    return dp[n];
  }
};
