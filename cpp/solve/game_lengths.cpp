#include "solve/game_lengths.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace stones {
namespace {

constexpr std::uint32_t noWinYet = std::numeric_limits<std::uint32_t>::max();
/// With primes, the densest game, a slice makes about four million look-ups.
constexpr Pile slice = 2048;

}  // namespace

void GameLengths::advance(const Sieve& sieve, Pile last) {
  assert(last < sieve.settled() && last <= limits::gameLengthPile);
  if (last >= lengths_.size()) grow(last);
  const Pile end = std::min(last, settled_ + slice - 1);
  for (const Pile losing : sieve.losingBetween(settled_, end)) {
    std::uint32_t longest = 0;
    for (const Take take : rules_.takesFrom(losing)) {
      longest = std::max(longest, lengths_[losing - take] + 1);
    }
    lengths_[losing] = longest;
    for (const Take take : rules_.takesFrom(lengths_.size() - 1 - losing)) {
      lengths_[losing + take] = std::min(lengths_[losing + take], longest + 1);
    }
  }
  settled_ = end + 1;
}

// Earlier offers stopped at the old end, so the work starts over. Growing at least twofold keeps
// the total within twice that of one run.
void GameLengths::grow(Pile last) {
  const Pile limit = std::min(limits::gameLengthPile, rules_.tableLimit());
  const Pile room = std::clamp(static_cast<Pile>(2 * lengths_.size()), last, limit);
  lengths_.assign(room + 1, noWinYet);
  for (Pile pile = 0; pile <= room && rules_.winsWithoutMoving(pile); ++pile) lengths_[pile] = 0;
  settled_ = 0;
}

}  // namespace stones
