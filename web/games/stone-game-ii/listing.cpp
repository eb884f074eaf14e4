#include <algorithm>
#include <vector>

class Solution {
 public:
  int stoneGameII(std::vector<int>& piles) {
    int n = piles.size();
    std::vector dp(n, std::vector<int>(n + 1));  // @init
    for (int i = n - 1, rest = 0; i >= 0; i--) {
      rest += piles[i];
      for (int m = 1; m <= std::max(1, i); m++) {
        if (i + 2 * m >= n) {
          dp[i][m] = rest;  // @base
          continue;
        }
        int best = 0;
        for (int x = 1; x <= 2 * m; x++) {
          int theirs = dp[i + x][std::max(m, x)];  // @try
          best = std::max(best, rest - theirs);
        }
        dp[i][m] = best;  // @settle
      }
    }
    return dp[0][1];  // @return
  }
};
