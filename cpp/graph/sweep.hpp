// Solves a graph without cycles in one pass, each position after those that its moves leave. Where
// the last move wins, it finds nim-values: a position's is the least number that none of its moves
// leads to, and that of several parts is the XOR of theirs. O(moves).
#pragma once

#include "graph/values.hpp"

namespace stones::graph {

class Sweep {
 public:
  /// `order` is the result of a `TopologicalSort`. Moves to several parts require that the last
  /// move wins, with no declared ending. `graph` and `values` must outlive the sweep.
  Sweep(const Graph& graph, Scoring scoring, std::vector<Node> order, Values& values);

  /// Works for a few milliseconds at most. Returns whether it is done.
  bool advance();

 private:
  Outcome settleNimValue(Node node);
  Outcome settleLead(Node node);
  [[nodiscard]] Outcome bestOutcome(Node node) const;

  const Graph& graph_;
  Scoring scoring_;
  Values& values_;
  std::size_t settled_ = 0;
  /// `seenBy_[value] == node + 1` where a move from `node` leads to `value`, so nothing is cleared.
  std::vector<Node> seenBy_;
};

}  // namespace stones::graph
