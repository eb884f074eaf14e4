// The fast path for squares. Most losing piles fall into a few residue classes mod 65. Each such
// class is kept as a bitmap with one bit a row, where pile = 65 * row + residue:
//
//              row 0   row 1   row 2
//   residue 0  [  0]   [ 65]   [130] ...      adding a square moves a whole class into one
//   residue 2  [  2]   [ 67]   [132] ...      other class, a fixed number of rows further on
//
// So one square marks 128 rows with one vector OR, and a class that is marked all over a segment
// needs no more squares. Which classes are crowded changes the speed, never an answer.
//
// Segments are marked a block at a time. A square that is at least as long as the block is far: it
// reaches back only to piles that are settled, so it can mark all the block's segments at once,
// from one long run of a bitmap. The near squares wait for each segment's turn.
// docs/algorithm.md has the longer story.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/limits.hpp"

namespace stones {

/// How many classes get a bitmap. Each costs a byte for every 520 piles that it covers.
struct ClassBudget {
  /// The most crowded classes, which are held for every pile.
  std::size_t major = 10;
  /// The next most crowded. With fewer, more losing piles must mark one by one. With more, the
  /// added bitmaps are so empty that reading them costs more than it saves.
  std::size_t minor = 12;
  /// The minor classes end here, because each would take 8.3 MB at the largest pile. Ending them at
  /// 2^28 would save 20 MB, but take about a fifth longer to 10^9.
  Pile minorLast = (1 << 30) - 1;
};

class CrowdedClasses {
 public:
  /// 5 * 13: the two smallest primes at which the losing piles are skewed.
  static constexpr Pile modulus = 65;
  /// The piles that one byte of every class covers. Segments start at a multiple of it.
  static constexpr Pile stride = 8 * modulus;
  /// The bytes of one class that are ORed at once. Wider windows spread the cost of a square over
  /// more rows, but a segment's marks then outgrow the first-level cache.
  static constexpr std::size_t windowBytes = 96;
  /// One byte of the window is spent on shifting it into place.
  static constexpr Pile longestSegment = (windowBytes - 1) * stride;
  /// One class's rows in a segment, the first row in the lowest bit.
  using Rows = std::array<std::uint64_t, windowBytes / 8>;

  /// Holds no class.
  CrowdedClasses() = default;
  /// Holds the classes with the most of `sample`, all empty.
  CrowdedClasses(std::span<const Pile> sample, ClassBudget budget);

  [[nodiscard]] bool empty() const { return classes_.empty(); }
  [[nodiscard]] bool holds(Pile pile) const { return find(pile) != nullptr; }

  /// Makes room for the piles up to `last`, and learns the squares up to it.
  void extendTo(Pile last);
  /// Records a losing pile, or returns false if it is not held.
  bool insert(Pile pile);
  /// Whether a pile that is held was recorded.
  [[nodiscard]] bool contains(Pile pile) const;
  /// The recorded piles in first..last, ascending.
  [[nodiscard]] std::vector<Pile> between(Pile first, Pile last) const;

  /// Whether `pile` lies past the block, so that another must begin.
  [[nodiscard]] bool isPastBlock(Pile pile) const { return pile >= blockEnd_; }
  /// Begins a block of `count` segments of `length` piles. Every pile below `start` is settled.
  void beginBlock(Pile start, Pile length, Pile count);
  /// Applies far squares to the block, until about `mostWindows` are read. Returns whether all are.
  bool applyFarSquares(std::size_t mostWindows);
  /// Sets `marks[i]` to 1 if a square leads from pile `start + i` to a recorded pile, else to 0.
  /// `start` begins a segment of the block, and the far squares are applied.
  void mark(Pile start, std::span<std::uint8_t> marks);

 private:
  struct Class {
    Pile residue = 0;
    Pile last = 0;                   // the class is held up to this pile
    std::vector<std::uint8_t> rows;  // after `windowBytes` of zeros that stand for piles below 0
  };
  /// The squares that equal `stride * quotient + remainder`. They all shift a class alike.
  struct SquareGroup {
    Pile remainder = 0;
    std::vector<std::uint32_t> quotients;  // ascending
    std::size_t nearCount = 0;             // the first so many are near, in this block
  };
  /// The piles of a segment that no square has marked yet, by residue.
  struct Segment {
    std::size_t origin = 0;  // where its windows start in a class's rows
    std::array<Rows, modulus> open{};
    std::array<bool, modulus> anyOpen{};
  };

  [[nodiscard]] const Class* find(Pile pile) const;
  static void apply(const Class& source, Pile remainder, std::span<const std::uint32_t> quotients,
                    Segment& segment);

  std::vector<Class> classes_;  // the most crowded first
  std::array<std::uint8_t, modulus> rankOfResidue_{};
  std::vector<SquareGroup> groups_;
  std::uint64_t nextRoot_ = 1;
  std::vector<Segment> block_;
  HugePile blockEnd_ = 0;
  std::size_t farPairsLeft_ = 0;  // of a class and a group, which go by class and then by group
};

}  // namespace stones
