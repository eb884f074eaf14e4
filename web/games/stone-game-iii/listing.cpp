#include <algorithm>
#include <climits>
#include <string>
#include <vector>

class Solution {
 public:
  std::string stoneGameIII(std::vector<int>& stoneValue) {
    int n = stoneValue.size();
    std::vector<int> dp(n + 1);  // @init
    dp[n] = 0;                   // @base
    for (int i = n - 1; i >= 0; i--) {
      int best = INT_MIN;
      int taken = 0;
      for (int x = 1; x <= 3 && i + x <= n; x++) {
        taken += stoneValue[i + x - 1];
        best = std::max(best, taken - dp[i + x]);  // @try
      }
      dp[i] = best;  // @settle
    }
    if (dp[0] == 0) return "Tie";
    return dp[0] > 0 ? "Alice" : "Bob";  // @return
  }
};
