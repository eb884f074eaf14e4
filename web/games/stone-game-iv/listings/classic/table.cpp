#include <vector>

class Solution {
 public:
  bool winnerSquareGame(int n) {
    std::vector<bool> dp(n + 1, false);   // @init
    for (int i = 1; i <= n; i++) {        // @pile
      for (int j = 1; j * j <= i; j++) {  // @loop
        if (!dp[i - j * j]) {             // @try
          dp[i] = true;                   // @flip
          break;                          // @break
        }  // @end-try
      }
    }
    return dp[n];  // @return
  }
};
