// A game as a plain graph, for a rule that a user wrote. The web side lists the positions and their
// moves, and knows what they mean.
#pragma once

#include <cassert>
#include <cmath>
#include <cstdint>
#include <deque>
#include <limits>
#include <span>
#include <vector>

namespace stones::related {

/// A position's number. The game starts at 0.
using Node = std::uint32_t;

class Graph {
 public:
  /// Adds the next positions. `targets` and `gains` hold their moves, one position after another.
  /// `gains` is empty in a game without scores.
  void add(std::span<const std::uint32_t> moveCounts, std::span<const Node> targets,
           std::span<const double> gains) {
    for (const std::uint32_t count : moveCounts) firstMoves_.push_back(firstMoves_.back() + count);
    targets_.insert(targets_.end(), targets.begin(), targets.end());
    for (const double gain : gains) addGain(gain);
    assert(firstMoves_.back() == targets_.size());
    assert(gains.empty() || narrowGains_.size() + wideGains_.size() == targets_.size());
  }

  [[nodiscard]] std::size_t size() const { return firstMoves_.size() - 1; }
  [[nodiscard]] std::uint32_t moveCount(Node from) const {
    return firstMoves_[from + 1] - firstMoves_[from];
  }
  /// `nth` counts the moves of one position, from 0.
  [[nodiscard]] Node target(Node from, std::uint32_t nth) const {
    return targets_[firstMoves_[from] + nth];
  }
  [[nodiscard]] double gain(Node from, std::uint32_t nth) const {
    const std::size_t move = firstMoves_[from] + nth;
    if (move < narrowGains_.size()) return narrowGains_[move];
    return wideGains_.empty() ? 0 : wideGains_[move - narrowGains_.size()];
  }

 private:
  void addGain(double gain) {
    const bool fits =
        std::abs(gain) <= std::numeric_limits<float>::max() && static_cast<float>(gain) == gain;
    if (fits && wideGains_.empty())
      narrowGains_.push_back(static_cast<float>(gain));
    else
      wideGains_.push_back(gain);
  }

  std::vector<std::uint32_t> firstMoves_ = {0};
  // A vector would need up to three times the memory while it grows.
  std::deque<Node> targets_;
  // Gains take half the memory, up to the first that a float would round.
  std::deque<float> narrowGains_;
  std::deque<double> wideGains_;
};

}  // namespace stones::related
