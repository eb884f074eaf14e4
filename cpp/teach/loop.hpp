// The textbook loop for Stone Game IV, with a choice at each place where people get it wrong. The
// build view leaves the first five choices to the learner, and most known mistakes change one.
//
//   dp[0] = BASE CASE
//   for i in 1..n:
//     for (j = FIRST ROOT; BOUND; j++):
//       if LOOK-UP:
//         dp[i] = ON HIT
//         break
//
// No combination of choices reads outside the table, or fails to end.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/limits.hpp"

namespace stones {

/// `dp[0..n]`, with 1 for a win and 0 for a loss.
using Table = std::vector<std::uint8_t>;

/// The largest j with j² ≤ i.
Pile largestRoot(Pile i);

/// The defaults are the right solution.
struct Loop {
  enum class BaseCase : std::uint8_t { loss, win };
  enum class FirstRoot : std::uint8_t { zero, one, two, largest };
  enum class Bound : std::uint8_t {
    squareFits,     // j * j <= i
    squareBelow,    // j * j < i
    onlyOne,        // j < 2
    beforeLargest,  // j < largestRoot(i)
  };
  enum class LookUp : std::uint8_t {
    lossAfterSquare,  // !dp[i - j * j]
    winAfterSquare,   // dp[i - j * j]
    lossAfterRoot,    // !dp[i - j]
  };
  enum class OnHit : std::uint8_t {
    win,
    loss,
    copy,  // dp[i - j * j]
  };

  BaseCase baseCase = BaseCase::loss;
  FirstRoot firstRoot = FirstRoot::one;
  Bound bound = Bound::squareFits;
  LookUp lookUp = LookUp::lossAfterSquare;
  OnHit onHit = OnHit::win;

  bool presetsOne = false;
  bool rightToLeft = false;
  Pile lastListed = limits::judgePile;  // the last root in a list of squares

  [[nodiscard]] Table fill(Pile n) const;

  // The parts of `fill`, for a pile i ≥ 1.

  [[nodiscard]] Pile firstJ(Pile i) const;
  [[nodiscard]] Pile lastJ(Pile i) const;
  /// The j at which the inner loop breaks, if it does.
  [[nodiscard]] std::optional<Pile> firstHit(const Table& dp, Pile i) const;
};

}  // namespace stones
