#include <algorithm>
#include <vector>

class Solution {
 public:
  int getMoneyAmount(int n) {
    std::vector dp(n + 2, std::vector<int>(n + 2));  // @base
    for (int length = 2; length <= n; length++) {
      for (int low = 1, high = length; high <= n; low++, high++) {
        int best = n * n;
        for (int guess = low; guess <= high; guess++) {
          int lower = dp[low][guess - 1];
          int higher = dp[guess + 1][high];
          int cost = guess + std::max(lower, higher);  // @try
          best = std::min(best, cost);
        }
        dp[low][high] = best;  // @settle
      }
    }
    return dp[1][n];  // @return
  }
};
