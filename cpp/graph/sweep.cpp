#include "graph/sweep.hpp"

#include <bit>

namespace stones::graph {

Sweep::Sweep(const Graph& graph, Scoring scoring, std::vector<Node> order, Values& values)
    : graph_(graph), scoring_(scoring), values_(values) {
  const bool hasNimValues = scoring == Scoring::lastMoveWins && !graph.hasEndings();
  assert(hasNimValues || !graph.hasSums());
  values.order = std::move(order);
  values.outcomes.resize(graph.size());
  if (hasNimValues) values.nimValues.resize(graph.size());
  if (scoring == Scoring::lead) values.leads.resize(graph.size());
}

bool Sweep::advance() {
  for (std::size_t work = 0; settled_ < graph_.size() && work < wordsPerSlice; ++settled_) {
    const Node node = values_.order[settled_];
    if (!values_.nimValues.empty())
      values_.outcomes[node] = settleNimValue(node);
    else
      values_.outcomes[node] = scoring_ == Scoring::lead ? settleLead(node) : bestOutcome(node);
    work += graph_.wordsOf(node).size() + 1;
  }
  return settled_ == graph_.size();
}

Outcome Sweep::settleNimValue(Node node) {
  // No nim-value is above its position's number of moves, and XOR sets no higher bit.
  const std::size_t bound = std::bit_ceil(graph_.wordsOf(node).size() + 1);
  if (seenBy_.size() < bound) seenBy_.resize(bound);
  graph_.forMoves(node, [&](Move move) { seenBy_[nimSum(values_, move.parts)] = node + 1; });
  NimValue value = 0;
  while (seenBy_[value] == node + 1) ++value;
  values_.nimValues[node] = value;
  return value == 0 ? Outcome::loss : Outcome::win;
}

Outcome Sweep::settleLead(Node node) {
  std::optional<Score> best;
  graph_.forMoves(node, [&](Move move) {
    const Score lead = leadAfter(values_, move);
    if (lead.overflows() && !values_.overflow) values_.overflow = node;
    if (!best || lead.unrounded() > best->unrounded()) best = lead;
  });
  values_.leads[node] = best.value_or(Score());
  return outcomeOf(values_.leads[node]);
}

Outcome Sweep::bestOutcome(Node node) const {
  if (graph_.isOver(node)) return finalOutcome(graph_, node, scoring_);
  Outcome best = Outcome::loss;
  for (const Node next : graph_.wordsOf(node))
    best = std::max(best, opposite(values_.outcomes[next]));
  return best;
}

}  // namespace stones::graph
