#include "teach/fault.hpp"

#include <cassert>

namespace stones {
namespace {

/// `dp` is the table as the loop finds it at `pile`: right below it, and still a loss at it.
Fault faultAt(const Loop& loop, const Table& dp, Pile pile) {
  if (const std::optional<Pile> hit = loop.firstHit(dp, pile)) {
    if (*hit == 0) return {pile, "firstRoot", 0};
    const bool takeWins = dp[pile - (*hit * *hit)] == 0;
    return {pile, takeWins ? "onHit" : "lookUp", *hit};
  }
  // With no hit the cell stays a loss, so the right loop must have one.
  const Pile missed = Loop{}.firstHit(dp, pile).value_or(0);
  if (missed < loop.firstJ(pile)) return {pile, "firstRoot", missed};
  return {pile, missed > loop.lastJ(pile) ? "bound" : "lookUp", missed};
}

}  // namespace

std::optional<Fault> firstFault(const Loop& loop, Pile n) {
  assert(!loop.presetsOne && !loop.rightToLeft && loop.lastListed == Loop{}.lastListed);
  const Table right = Loop{}.fill(n);
  Table given = loop.fill(n);
  if (given[0] != right[0]) return Fault{0, "baseCase"};
  for (Pile pile = 1; pile <= n; ++pile) {
    if (given[pile] == right[pile]) continue;
    given[pile] = 0;
    return faultAt(loop, given, pile);
  }
  return std::nullopt;
}

}  // namespace stones
