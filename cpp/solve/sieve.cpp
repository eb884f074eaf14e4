#include "solve/sieve.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <limits>
#include <span>

namespace stones {
namespace {

constexpr HugePile never = std::numeric_limits<HugePile>::max();
/// The marks made for each test of a run's end.
constexpr std::size_t batch = 4;

/// The first 0 at or after `from`, or the size. Skips eight marks at a time: most piles win.
std::size_t nextUnmarked(std::span<const std::uint8_t> marks, std::size_t from) {
  constexpr std::uint64_t eightMarks = 0x0101'0101'0101'0101;
  for (std::uint64_t word = 0; from + sizeof word <= marks.size(); from += sizeof word) {
    std::memcpy(&word, &marks[from], sizeof word);
    if (word != eightMarks) break;
  }
  while (from < marks.size() && marks[from] != 0) ++from;
  return from;
}

}  // namespace

Sieve::Sieve(const Rules& rules, SieveTuning tuning)
    : rules_(rules),
      tuning_(tuning),
      nextRanking_(rules.moves().isSquares() ? tuning.firstRanking : never) {}

void Sieve::advance() {
  assert(settled_ <= rules_.tableLimit());
  if (settled_ >= nextRanking_) rankClasses();
  const Pile length = usesKernel() ? tuning_.crowdedSegment : tuning_.plainSegment;
  const auto start = static_cast<Pile>(settled_);
  const auto last =
      static_cast<Pile>(std::min<HugePile>(settled_ + length - 1, rules_.tableLimit()));

  marks_.resize(last - start + 1);
  if (usesKernel()) {
    if (crowded_.isPastBlock(start)) {
      crowded_.beginBlock(start, length, start < tuning_.firstBlock ? 1 : tuning_.blockSegments);
    }
    if (!crowded_.applyFarSquares(tuning_.windowsPerSlice)) return;
    crowded_.mark(start, marks_);
  } else {
    std::ranges::fill(marks_, 0);
  }
  for (Pile pile = start; pile <= last && rules_.winsWithoutMoving(pile); ++pile) {
    marks_[pile - start] = 1;
  }
  markFromListed(start, last);
  settleSegment(start);
  settled_ = HugePile{last} + 1;
}

bool Sieve::isLosing(Pile pile) const {
  assert(pile < settled_);
  if (usesKernel() && crowded_.holds(pile)) return crowded_.contains(pile);
  return std::ranges::binary_search(listed_, pile);
}

std::vector<Pile> Sieve::losingBetween(Pile first, Pile last) const {
  assert(first <= last && last < settled_);
  const std::span listed(std::ranges::lower_bound(listed_, first),
                         std::ranges::upper_bound(listed_, last));
  if (!usesKernel()) return {listed.begin(), listed.end()};
  const std::vector<Pile> crowded = crowded_.between(first, last);
  std::vector<Pile> piles(listed.size() + crowded.size());
  std::ranges::merge(listed, crowded, piles.begin());
  return piles;
}

bool Sieve::usesKernel() const { return !crowded_.empty(); }

void Sieve::rankClasses() {
  const auto last = static_cast<Pile>(settled_ - 1);
  const std::vector<Pile> losing = losingBetween(0, last);
  // The later half says more about the piles to come.
  crowded_ = CrowdedClasses(std::span(losing).subspan(losing.size() / 2), tuning_.classes);
  crowded_.extendTo(last);
  listed_.clear();
  cursors_.clear();
  for (const Pile pile : losing) record(pile);
  nextRanking_ = nextRanking_ < tuning_.lastRanking ? nextRanking_ * 4 : never;
}

// The listed piles from which one take lands in the segment are a contiguous run, and the next
// segment's run follows it. So each take needs only a cursor.
void Sieve::markFromListed(Pile start, Pile last) {
  const std::span<const Take> takes = rules_.takesFrom(last);
  while (cursors_.size() < takes.size()) {
    const Pile lowest = start - std::min(start, takes[cursors_.size()]);
    cursors_.push_back(
        static_cast<std::uint32_t>(std::ranges::lower_bound(listed_, lowest) - listed_.begin()));
  }
  // Sentinels end every run, and local pointers spare a reload after each aliasing byte store.
  listed_.resize(listed_.size() + batch, std::numeric_limits<Pile>::max());
  const Pile* const listed = listed_.data();
  std::uint8_t* const marks = marks_.data();
  for (std::size_t index = 0; index < takes.size(); ++index) {
    const Pile highest = last - takes[index];
    const Pile shift = takes[index] - start;  // may wrap; adding a pile wraps it back
    const Pile* cursor = listed + cursors_[index];
    for (; cursor[batch - 1] <= highest; cursor += batch) {
      for (std::size_t k = 0; k < batch; ++k) marks[cursor[k] + shift] = 1;
    }
    for (Pile pile = *cursor; pile <= highest; pile = *++cursor) marks[pile + shift] = 1;
    cursors_[index] = static_cast<std::uint32_t>(cursor - listed);
  }
  listed_.resize(listed_.size() - batch);
}

void Sieve::settleSegment(Pile start) {
  const std::span<std::uint8_t> marks = marks_;
  std::span<const Take> takes = rules_.takesFrom(marks.size());
  for (auto i = nextUnmarked(marks, 0); i < marks.size(); i = nextUnmarked(marks, i + 1)) {
    const auto pile = static_cast<Pile>(start + i);
    while (!takes.empty() && i + takes.back() >= marks.size()) {
      takes = takes.first(takes.size() - 1);
    }
#pragma GCC unroll 4
    for (const Take take : takes) marks[i + take] = 1;
    record(pile);
  }
  // The marks just made are behind the cursors of the short takes now.
  const auto last = static_cast<Pile>(start + marks.size() - 1);
  const std::span<const Take> shortTakes = rules_.takesFrom(marks.size() - 1);
  for (std::size_t index = 0; index < shortTakes.size(); ++index) {
    const auto ahead = std::span(listed_).subspan(cursors_[index]);
    const auto passed = std::ranges::upper_bound(ahead, last - shortTakes[index]);
    cursors_[index] += static_cast<std::uint32_t>(passed - ahead.begin());
  }
}

void Sieve::record(Pile losing) {
  if (!usesKernel() || !crowded_.insert(losing)) listed_.push_back(losing);
}

}  // namespace stones
