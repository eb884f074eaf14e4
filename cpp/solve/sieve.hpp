// Finds the losing piles of any game. A pile that no losing pile has marked is itself losing, and
// marks every pile that can reach it. Losing piles are few, so only they are kept, and marks are
// made one cache-sized segment at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/rules.hpp"
#include "solve/crowded_classes.hpp"

namespace stones {

/// Changes speed and memory, never an answer. Tests shrink it so that small piles cross every seam.
struct SieveTuning {
  /// Short enough that a segment of the densest game, primes, takes a few milliseconds.
  Pile plainSegment = 16 * CrowdedClasses::stride;
  Pile crowdedSegment = CrowdedClasses::longestSegment;
  /// Below `firstRanking` the plain sieve is the faster. The crowded classes are chosen there, and
  /// again at every fourfold pile up to `lastRanking`, since their order drifts early on. Choosing
  /// later still would copy every losing pile, and gain nothing.
  Pile firstRanking = 1 << 18;
  Pile lastRanking = 1 << 24;
  ClassBudget classes = {};
  /// From `firstBlock` on the bitmaps outgrow the cache, and far squares serve `blockSegments`
  /// segments at once. Before that, blocks gain nothing. A longer block reads longer runs, but
  /// leaves more squares near, and does more work past the last pile.
  Pile firstBlock = 1 << 26;
  Pile blockSegments = 96;
  /// A millisecond or two.
  std::size_t windowsPerSlice = 1 << 19;
};
static_assert(SieveTuning{}.plainSegment % CrowdedClasses::stride == 0);
static_assert(SieveTuning{}.crowdedSegment % CrowdedClasses::stride == 0);
static_assert(SieveTuning{}.crowdedSegment <= CrowdedClasses::longestSegment);

class Sieve {
 public:
  /// `rules` must outlive the sieve.
  explicit Sieve(const Rules& rules, SieveTuning tuning = {});

  /// How many piles, from 0 on, are decided.
  [[nodiscard]] HugePile settled() const { return settled_; }
  /// Decides one more segment, or does a slice of the work that a block of them shares.
  void advance();

  /// For a settled pile. O(log n).
  [[nodiscard]] bool isLosing(Pile pile) const;
  /// The losing piles in first..last, ascending, which must all be settled.
  [[nodiscard]] std::vector<Pile> losingBetween(Pile first, Pile last) const;

 private:
  [[nodiscard]] bool usesKernel() const;
  void rankClasses();
  void markFromListed(Pile start, Pile last);
  void settleSegment(Pile start);
  void record(Pile losing);

  const Rules& rules_;
  SieveTuning tuning_;
  HugePile settled_ = 0;
  HugePile nextRanking_;
  CrowdedClasses crowded_;
  std::vector<Pile> listed_;            // the losing piles outside `crowded_`, ascending
  std::vector<std::uint32_t> cursors_;  // for each take, the first listed pile not yet passed
  std::vector<std::uint8_t> marks_;     // the current segment: 1 where a pile is known to win
};

}  // namespace stones
