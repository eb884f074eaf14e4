#include <algorithm>
#include <vector>

class Solution {
 public:
  bool stoneGame(std::vector<int>& piles) {
    int n = piles.size();
    std::vector dp(n, std::vector<long long>(n));  // @init
    for (int i = 0; i < n; i++) {
      dp[i][i] = piles[i];  // @base
    }
    for (int length = 2; length <= n; length++) {
      for (int i = 0, j = length - 1; j < n; i++, j++) {
        long long left = piles[i] - dp[i + 1][j];   // @left
        long long right = piles[j] - dp[i][j - 1];  // @right
        dp[i][j] = std::max(left, right);           // @settle
      }
    }
    return dp[0][n - 1] >= 0;  // @return
  }
};
