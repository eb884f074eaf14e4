#include "graph/topological_sort.hpp"

#include <algorithm>
#include <utility>

namespace stones::graph {

TopologicalSort::TopologicalSort(const Graph& graph, std::vector<Node> preferred)
    : graph_(graph), roots_(std::move(preferred)), marks_(graph.size(), Mark::unseen) {
  for (Node node = 0; node < graph.size(); ++node) roots_.push_back(node);
}

double TopologicalSort::advance() {
  for (std::size_t work = 0; work < wordsPerSlice; work += step()) {
    if (order_.size() == graph_.size() || !cycle_.empty()) return 1;
  }
  return static_cast<double>(order_.size()) / static_cast<double>(graph_.size());
}

std::size_t TopologicalSort::step() {
  if (path_.empty()) {
    enter(roots_[rootsTried_++]);
    return 1;
  }
  const auto [node, words] = path_.back();
  std::size_t skipped = 0;
  while (skipped < words.size() &&
         (isHeader(words[skipped]) || marks_[words[skipped]] == Mark::done))
    ++skipped;
  if (skipped < words.size()) {
    path_.back().wordsLeft = words.subspan(skipped + 1);
    enter(words[skipped]);
  } else {
    marks_[node] = Mark::done;
    order_.push_back(node);
    path_.pop_back();
  }
  return skipped + 1;
}

void TopologicalSort::enter(Node node) {
  if (marks_[node] == Mark::unseen) {
    marks_[node] = Mark::onPath;
    path_.push_back({node, graph_.wordsOf(node)});
  } else if (marks_[node] == Mark::onPath) {
    for (auto visit = std::ranges::find(path_, node, &Visit::node); visit != path_.end(); ++visit)
      cycle_.push_back(visit->node);
  }
}

}  // namespace stones::graph
