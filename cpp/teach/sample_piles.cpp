#include "teach/sample_piles.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace stones {
namespace {

/// Each band gives one pile of each kind. A browser's stack ends a recursion at some thousands of
/// calls, so most bands lie below that. More large ones would not leave Python time to finish.
constexpr std::array<Pile, 6> bandEnds = {1'000, 2'000,  3'500,
                                          5'000, 15'000, limits::judgePile - 1};
constexpr Take losing = std::numeric_limits<Take>::max();

/// For each pile, its smallest winning take, 0 if it wins without moving, or `losing`.
std::vector<Take> smallestWinningTakes(const Rules& rules, Pile last) {
  std::vector<Take> smallest(last + 1, losing);
  for (Pile pile = 0; pile <= last; ++pile) {
    if (rules.winsWithoutMoving(pile)) smallest[pile] = 0;
    if (smallest[pile] != losing) continue;
    // A later losing pile is nearer, so its take is smaller and overwrites this one.
    for (const Take take : rules.takesFrom(last - pile)) smallest[pile + take] = take;
  }
  return smallest;
}

}  // namespace

std::vector<Pile> samplePiles(const Rules& rules) {
  const std::vector<Take> smallest = smallestWinningTakes(rules, limits::judgePile);
  std::vector<Pile> piles(limits::everyPileTried);
  std::iota(piles.begin(), piles.end(), 1);
  Pile pile = limits::everyPileTried + 1;
  for (const Pile end : bandEnds) {
    Pile lastLoss = 0;
    Pile hardestWin = 0;
    for (; pile <= end; ++pile) {
      if (smallest[pile] == losing) {
        lastLoss = pile;
      } else if (hardestWin == 0 || smallest[pile] > smallest[hardestWin]) {
        hardestWin = pile;
      }
    }
    for (const Pile sample : {std::min(lastLoss, hardestWin), std::max(lastLoss, hardestWin)}) {
      if (sample != 0) piles.push_back(sample);
    }
  }
  piles.push_back(limits::judgePile);
  return piles;
}

}  // namespace stones
