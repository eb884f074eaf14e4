// Solves a graph with cycles backwards from its endings. A position wins as soon as one of its
// moves is known to leave a loss, and loses once all of them leave a win. Whatever is never settled
// is a draw. Positions are settled breadth first, which gives each its length. O(moves).
#pragma once

#include "graph/values.hpp"

namespace stones::graph {

class Retrograde {
 public:
  /// Requires a game without scores or sums. `graph` and `values` must outlive the analysis.
  Retrograde(const Graph& graph, Scoring scoring, Values& values);

  /// Works for a few milliseconds at most. Returns whether it is done.
  bool advance();

 private:
  enum class Pass : std::uint8_t { countSources, listSources, propagate, done };

  /// Does the current pass's work for one position. Returns how much that was.
  std::size_t step();
  void nextPass();
  std::size_t propagateFrom(Node settled);
  void settle(Node node, Outcome outcome, std::uint32_t length);

  const Graph& graph_;
  Values& values_;
  Pass pass_ = Pass::countSources;
  /// The next node of this pass, or while propagating, its place in `values_.order`.
  Node next_ = 0;
  /// The positions that move to `node` stand in `sources_` from `firstSources_[node]` on.
  std::vector<std::uint32_t> firstSources_;
  std::vector<Node> sources_;
  /// How many of a position's moves are not yet known to lose.
  std::vector<std::uint32_t> openMoves_;
};

}  // namespace stones::graph
