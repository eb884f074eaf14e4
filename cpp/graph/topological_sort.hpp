// Orders a graph's positions so that each comes after those that its moves lead to, or finds a
// cycle. It is a depth-first search with a stack of its own, since a game may be very long.
#pragma once

#include "graph/graph.hpp"

namespace stones::graph {

class TopologicalSort {
 public:
  /// The search starts from each of `preferred` in turn, and then from every other position. So
  /// if `preferred` is itself such an order, it is the result. `graph` must outlive the search.
  TopologicalSort(const Graph& graph, std::vector<Node> preferred);

  /// Works for a few milliseconds at most. Returns the share that is done.
  double advance();

  /// Each of these leads to the next, and the last to the first. Empty if there is no cycle.
  [[nodiscard]] std::span<const Node> cycle() const { return cycle_; }
  /// Requires a finished search that found no cycle.
  [[nodiscard]] const std::vector<Node>& order() const { return order_; }

 private:
  enum class Mark : std::uint8_t { unseen, onPath, done };
  struct Visit {
    Node node;
    std::span<const std::uint32_t> wordsLeft;
  };

  /// Returns how much work that was.
  std::size_t step();
  void enter(Node node);

  const Graph& graph_;
  std::vector<Node> roots_;
  std::size_t rootsTried_ = 0;
  std::vector<Mark> marks_;
  std::vector<Visit> path_;
  std::vector<Node> order_;
  std::vector<Node> cycle_;
};

}  // namespace stones::graph
