// The piles to try a learner's solution on. Nearly every large pile wins by a small take, so a
// wrong solution is right on most of them. Two kinds show a fault: a losing pile, where it must
// refute every take, and a pile that only a large take wins, where it must not give up early.
#pragma once

#include <vector>

#include "game/rules.hpp"

namespace stones {

/// Every pile from 1 to `limits::everyPileTried`, then a few of both kinds, then
/// `limits::judgePile`. Ascending, so that a slow solution gets as far as it can.
std::vector<Pile> samplePiles(const Rules& rules);

}  // namespace stones
