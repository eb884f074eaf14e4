// What the textbook solver does at one pile: it tries the takes in rising order, and stops at the
// first that leaves a losing pile. Traces are made on demand, so no table of steps is ever stored.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/solver.hpp"

namespace stones {

struct PileTrace {
  std::vector<Take> takes;              // those tried, in order
  std::vector<std::uint8_t> leavesWin;  // for each, 1 if the pile that it leaves is winning
  bool wins = false;
};

/// `solver` must have reached `pile`.
inline PileTrace tracePile(const Solver& solver, HugePile pile) {
  PileTrace trace;
  trace.wins = solver.rules().winsWithoutMoving(pile);
  for (const Take take : solver.rules().takesFrom(pile)) {
    const bool leavesWin = solver.wins(pile - take);
    trace.takes.push_back(take);
    trace.leavesWin.push_back(leavesWin ? 1 : 0);
    if (!leavesWin) {
      trace.wins = true;
      break;
    }
  }
  return trace;
}

}  // namespace stones
