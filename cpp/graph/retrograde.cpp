#include "graph/retrograde.hpp"

#include <numeric>

namespace stones::graph {

Retrograde::Retrograde(const Graph& graph, Scoring scoring, Values& values)
    : graph_(graph), values_(values), firstSources_(graph.size() + 1) {
  assert(scoring != Scoring::lead && !graph.hasSums());
  values.outcomes.resize(graph.size(), Outcome::draw);
  values.lengths.resize(graph.size());
  for (Node node = 0; node < graph.size(); ++node) {
    openMoves_.push_back(static_cast<std::uint32_t>(graph.wordsOf(node).size()));
    if (graph.isOver(node)) settle(node, finalOutcome(graph, node, scoring), 0);
  }
}

bool Retrograde::advance() {
  for (std::size_t work = 0; pass_ != Pass::done && work < wordsPerSlice; ++work) {
    if (next_ < (pass_ == Pass::propagate ? values_.order.size() : graph_.size()))
      work += step();
    else
      nextPass();
  }
  return pass_ == Pass::done;
}

std::size_t Retrograde::step() {
  const Node node = next_++;
  if (pass_ == Pass::propagate) return propagateFrom(values_.order[node]);
  // A counting sort of the moves by their targets. Each target's list is filled from its end.
  for (const Node target : graph_.wordsOf(node)) {
    if (pass_ == Pass::countSources)
      ++firstSources_[target];
    else
      sources_[--firstSources_[target]] = node;
  }
  return graph_.wordsOf(node).size();
}

void Retrograde::nextPass() {
  next_ = 0;
  if (pass_ == Pass::countSources) {
    std::partial_sum(firstSources_.begin(), firstSources_.end(), firstSources_.begin());
    sources_.resize(firstSources_.back());
    pass_ = Pass::listSources;
  } else if (pass_ == Pass::listSources) {
    pass_ = Pass::propagate;
  } else {
    for (Node node = 0; node < graph_.size(); ++node) {
      if (openMoves_[node] > 0) settle(node, Outcome::draw, 0);
    }
    pass_ = Pass::done;
  }
}

std::size_t Retrograde::propagateFrom(Node settled) {
  const Outcome outcome = values_.outcomes[settled];
  if (outcome == Outcome::draw) return 0;
  for (std::uint32_t at = firstSources_[settled]; at < firstSources_[settled + 1]; ++at) {
    const Node source = sources_[at];
    if (openMoves_[source] == 0) continue;
    --openMoves_[source];
    if (outcome == Outcome::loss || openMoves_[source] == 0)
      settle(source, opposite(outcome), values_.lengths[settled] + 1);
  }
  return firstSources_[settled + 1] - firstSources_[settled];
}

void Retrograde::settle(Node node, Outcome outcome, std::uint32_t length) {
  values_.outcomes[node] = outcome;
  values_.lengths[node] = length;
  values_.order.push_back(node);
  openMoves_[node] = 0;
}

}  // namespace stones::graph
