// Finds the first wrong cell of a loop that a learner has built, and the choice that made it wrong.
#pragma once

#include <optional>
#include <string_view>

#include "teach/loop.hpp"

namespace stones {

struct Fault {
  Pile pile = 0;
  /// The member of `Loop` to blame. Others may be wrong too, but did not decide this cell.
  std::string_view gap;
  /// The j at which the loop had its hit, or else the j of the winning take that it missed.
  Pile root = 0;
};

/// Among piles 0 to `n`. Only the first five members of `loop` may differ from their defaults.
std::optional<Fault> firstFault(const Loop& loop, Pile n);

}  // namespace stones
