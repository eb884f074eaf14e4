#include "teach/loop.hpp"

#include <algorithm>
#include <cmath>

namespace stones {

Pile largestRoot(Pile i) { return static_cast<Pile>(std::sqrt(static_cast<double>(i))); }

Table Loop::fill(Pile n) const {
  Table dp(n + 1);
  dp[0] = baseCase == BaseCase::win ? 1 : 0;
  if (presetsOne && n > 0) dp[1] = 1;
  for (Pile step = 1; step <= n; ++step) {
    const Pile i = rightToLeft ? n + 1 - step : step;
    const std::optional<Pile> j = firstHit(dp, i);
    if (!j) continue;
    if (onHit == OnHit::copy) {
      dp[i] = dp[i - (*j * *j)];
    } else {
      dp[i] = onHit == OnHit::win ? 1 : 0;
    }
  }
  return dp;
}

Pile Loop::firstJ(Pile i) const {
  if (firstRoot == FirstRoot::zero) return 0;
  if (firstRoot == FirstRoot::two) return 2;
  return firstRoot == FirstRoot::largest ? largestRoot(i) : 1;
}

Pile Loop::lastJ(Pile i) const {
  if (bound == Bound::onlyOne) return 1;
  if (bound == Bound::squareBelow) return largestRoot(i - 1);
  return bound == Bound::beforeLargest ? largestRoot(i) - 1 : largestRoot(i);
}

std::optional<Pile> Loop::firstHit(const Table& dp, Pile i) const {
  const Pile last = std::min(lastJ(i), lastListed);
  const std::uint8_t sought = lookUp == LookUp::winAfterSquare ? 1 : 0;
  for (Pile j = firstJ(i); j <= last; ++j) {
    const Take take = lookUp == LookUp::lossAfterRoot ? j : j * j;
    if (dp[i - take] == sought) return j;
  }
  return std::nullopt;
}

}  // namespace stones
