#include <algorithm>
#include <vector>

class Solution {
 public:
  int stoneGameVII(std::vector<int>& stones) {
    int n = stones.size();
    std::vector<int> sums(n + 1);
    std::vector dp(n, std::vector<int>(n));  // @init
    for (int i = 0; i < n; i++) {
      sums[i + 1] = sums[i] + stones[i];
      dp[i][i] = 0;  // @base
    }
    for (int length = 2; length <= n; length++) {
      for (int i = 0, j = length - 1; j < n; i++, j++) {
        int left = sums[j + 1] - sums[i + 1] - dp[i + 1][j];  // @left
        int right = sums[j] - sums[i] - dp[i][j - 1];         // @right
        dp[i][j] = std::max(left, right);                     // @settle
      }
    }
    return dp[0][n - 1];  // @return
  }
};
