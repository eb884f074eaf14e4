// The values of a list of positions, and the period that they show.
#pragma once

#include "graph/values.hpp"

namespace stones::graph {

/// From index `from` to the end of a list, items that are `length` apart are equal. Unlike the
/// period in solve/period.hpp it is not proved, and may fail beyond the list.
struct ObservedPeriod {
  std::uint32_t length = 1;
  std::uint32_t from = 0;
  /// The earlier indices whose items differ from what the period would put there.
  std::vector<std::uint32_t> exceptions;
};

/// The shortest period that covers at least half of `items` and occurs three times in full, from
/// its earliest index. O(items).
std::optional<ObservedPeriod> observePeriod(std::span<const std::uint32_t> items);

struct Tabulation {
  std::vector<std::uint8_t> outcomes;  // each an `Outcome`
  /// The lead in a scored game. Otherwise 1 for a win, and else 0.
  std::vector<double> values;
  std::optional<std::vector<NimValue>> nimValues;
  /// Of the nim-values or the leads, if the game has either, and else of the outcomes.
  std::optional<ObservedPeriod> period;
  std::optional<ObservedPeriod> outcomePeriod;
};

Tabulation tabulate(const Values& values, std::span<const Node> nodes);

/// The places in `nodes` of up to `count` wins and as many others, for trying a learner's solution
/// on. Each kind is evenly spread, and ends with its last. Nearly all positions of most games are
/// wins, so a sample that is merely spread over all would let `return true` pass.
std::vector<std::uint32_t> sample(const Values& values, std::span<const Node> nodes,
                                  std::uint32_t count);

}  // namespace stones::graph
