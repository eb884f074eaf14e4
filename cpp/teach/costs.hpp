// What the three ways to solve a pile cost. The memoised solver is run. Plain recursion cannot be,
// but a call's cost is its own plus that of the calls it makes, which fills a table like any other.
#pragma once

#include <cstdint>
#include <vector>

#include "game/rules.hpp"
#include "teach/count.hpp"
#include "teach/recursion.hpp"

namespace stones {

struct Cost {
  Count calls;              // the first call included
  Count lookUps;            // moves tried: each asks for the value of the pile that it leaves
  std::uint32_t depth = 0;  // the most calls on the stack at once
};

struct Costs {
  Cost recursion;
  Cost memo;
  Cost table;
};

class CostMeter {
 public:
  CostMeter(Rules rules, Pile pile);
  // The memoised run refers to `rules_`, so a meter stays where it was made.
  CostMeter(const CostMeter&) = delete;
  CostMeter& operator=(const CostMeter&) = delete;

  /// Measures for a few milliseconds at most. Returns the share of the work done: 1 when all is.
  double advance();
  [[nodiscard]] const Costs& costs() const { return costs_; }

 private:
  struct Entry {
    Count calls;  // of plain recursion, as is the depth
    std::uint32_t depth = 0;
    bool wins = false;
  };

  void fillNextEntry();
  [[nodiscard]] bool memoRunIsBehind() const;
  void stepMemoRun();

  Rules rules_;
  Pile pile_;
  std::vector<Entry> table_;
  Recursion memoRun_;
  Costs costs_;
};

}  // namespace stones
