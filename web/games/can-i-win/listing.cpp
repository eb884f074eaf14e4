#include <unordered_map>

class Solution {
  std::unordered_map<int, bool> memo;

  bool wins(int top, int used, int needed) {
    if (memo.count(used)) return memo[used];
    bool won = false;
    for (int number = top; number > 0 && !won; number--) {
      int bit = 1 << number;
      int left = needed - number;
      if (used & bit) continue;
      won = left <= 0 || !wins(top, used | bit, left);  // @try
    }
    return memo[used] = won;  // @settle
  }

 public:
  bool canIWin(int top, int total) {
    memo.clear();  // @init
    bool enough = top * (top + 1) / 2 >= total;
    return enough && wins(top, 0, total);  // @base
  }
};
