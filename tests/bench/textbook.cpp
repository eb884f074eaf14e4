// The similar problems, as their tutorials solve them.
#include <emscripten/bind.h>

#include <algorithm>
#include <climits>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace {

using emscripten::convertJSArrayToNumberVector;
using emscripten::val;
using std::vector;

double stoneGame(const val& values) {
  const vector<int> piles = convertJSArrayToNumberVector<int>(values);
  const std::size_t n = piles.size();
  vector dp(n, vector<std::int64_t>(n));
  for (std::size_t i = 0; i < n; ++i) dp[i][i] = piles[i];
  for (std::size_t length = 2; length <= n; ++length) {
    for (std::size_t i = 0, j = length - 1; j < n; ++i, ++j) {
      dp[i][j] = std::max(piles[i] - dp[i + 1][j], piles[j] - dp[i][j - 1]);
    }
  }
  return static_cast<double>(dp[0][n - 1]);
}

int stoneGameII(const val& values) {
  const vector<int> piles = convertJSArrayToNumberVector<int>(values);
  const std::size_t n = piles.size();
  vector dp(n + 1, vector<int>(n + 1));
  int rest = 0;
  for (std::size_t i = n; i-- > 0;) {
    rest += piles[i];
    for (std::size_t m = 1; m <= n; ++m) {
      if (i + (2 * m) >= n) {
        dp[i][m] = rest;
        continue;
      }
      for (std::size_t x = 1; x <= 2 * m; ++x) {
        dp[i][m] = std::max(dp[i][m], rest - dp[i + x][std::max(m, x)]);
      }
    }
  }
  return dp[0][1];
}

// NOLINTNEXTLINE(misc-no-recursion)
bool wins(int max, int needed, unsigned used, std::unordered_map<unsigned, bool>& memo) {
  if (const auto known = memo.find(used); known != memo.end()) return known->second;
  for (int number = 1; number <= max; ++number) {
    const unsigned bit = 1U << number;
    if ((used & bit) != 0) continue;
    if (number >= needed || !wins(max, needed - number, used | bit, memo)) return memo[used] = true;
  }
  return memo[used] = false;
}

int canIWin(int max, int total) {
  std::unordered_map<unsigned, bool> memo;
  return max * (max + 1) / 2 >= total && wins(max, total, 0, memo) ? 1 : 0;
}

int guessNumber(int n) {
  vector dp(n + 2, vector<int>(n + 2));
  for (int length = 2; length <= n; ++length) {
    for (int low = 1, high = length; high <= n; ++low, ++high) {
      int best = INT_MAX;
      for (int guess = low; guess <= high; ++guess) {
        best = std::min(best, guess + std::max(dp[low][guess - 1], dp[guess + 1][high]));
      }
      dp[low][high] = best;
    }
  }
  return dp[1][n];
}

int divisorGame(int n) {
  vector<bool> dp(n + 1);
  for (int i = 2; i <= n; ++i) {
    for (int x = 1; x <= i / 2; ++x) {
      if (i % x == 0 && !dp[i - x]) {
        dp[i] = true;
        break;
      }
    }
  }
  return dp[n] ? 1 : 0;
}

int stoneGameIII(const val& values) {
  const vector<int> stones = convertJSArrayToNumberVector<int>(values);
  const std::size_t n = stones.size();
  vector<int> dp(n + 1);
  for (std::size_t i = n; i-- > 0;) {
    dp[i] = INT_MIN;
    int taken = 0;
    for (std::size_t x = 1; x <= 3 && i + x <= n; ++x) {
      taken += stones[i + x - 1];
      dp[i] = std::max(dp[i], taken - dp[i + x]);
    }
  }
  return dp[0];
}

int stoneGameVII(const val& values) {
  const vector<int> stones = convertJSArrayToNumberVector<int>(values);
  const std::size_t n = stones.size();
  vector<int> sums(n + 1);
  for (std::size_t i = 0; i < n; ++i) sums[i + 1] = sums[i] + stones[i];
  vector dp(n, vector<int>(n));
  for (std::size_t length = 2; length <= n; ++length) {
    for (std::size_t i = 0, j = length - 1; j < n; ++i, ++j) {
      dp[i][j] =
          std::max(sums[j + 1] - sums[i + 1] - dp[i + 1][j], sums[j] - sums[i] - dp[i][j - 1]);
    }
  }
  return dp[0][n - 1];
}

}  // namespace

EMSCRIPTEN_BINDINGS(textbook) {
  emscripten::function("stoneGame", &stoneGame);
  emscripten::function("stoneGameII", &stoneGameII);
  emscripten::function("canIWin", &canIWin);
  emscripten::function("guessNumber", &guessNumber);
  emscripten::function("divisorGame", &divisorGame);
  emscripten::function("stoneGameIII", &stoneGameIII);
  emscripten::function("stoneGameVII", &stoneGameVII);
}
