#include "related/topological_sort.hpp"

#include <algorithm>
#include <utility>

namespace stones::related {

TopologicalSort::TopologicalSort(const Graph& graph, std::vector<Node> preferred)
    : graph_(graph), roots_(std::move(preferred)), marks_(graph.size(), Mark::unseen) {
  roots_.push_back(0);
}

double TopologicalSort::advance() {
  constexpr int stepsPerSlice = 1 << 17;
  for (int steps = 0; steps < stepsPerSlice; ++steps) {
    if (order_.size() == graph_.size() || !cycle_.empty()) return 1;
    step();
  }
  return static_cast<double>(order_.size()) / static_cast<double>(graph_.size());
}

void TopologicalSort::step() {
  if (path_.empty()) {
    enter(roots_[rootsTried_++]);
  } else if (auto& [node, movesTried] = path_.back(); movesTried < graph_.moveCount(node)) {
    enter(graph_.target(node, movesTried++));
  } else {
    marks_[node] = Mark::done;
    order_.push_back(node);
    path_.pop_back();
  }
}

void TopologicalSort::enter(Node node) {
  if (marks_[node] == Mark::unseen) {
    marks_[node] = Mark::onPath;
    path_.push_back({node});
  } else if (marks_[node] == Mark::onPath) {
    for (auto visit = std::ranges::find(path_, node, &Visit::node); visit != path_.end(); ++visit)
      cycle_.push_back(visit->node);
  }
}

}  // namespace stones::related
