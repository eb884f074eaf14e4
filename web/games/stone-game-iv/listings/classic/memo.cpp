#include <vector>

class Solution {
 public:
  bool winnerSquareGame(int n) {
    memo.assign(n + 1, -1);
    return wins(n);  // @return
  }

 private:
  std::vector<int> memo;

  bool wins(int i) {                         // @call
    if (memo[i] != -1) return memo[i] == 1;  // @hit
    for (int j = 1; j * j <= i; j++) {
      if (!wins(i - j * j)) {  // @try
        memo[i] = 1;           // @store-win
        return true;           // @flip
      }
    }
    memo[i] = 0;   // @store-loss
    return false;  // @loss
  }
};
