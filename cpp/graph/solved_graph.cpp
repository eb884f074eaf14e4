#include "graph/solved_graph.hpp"

#include <array>

namespace stones::graph {
namespace {

using related::Attempt;

double valueOf(Outcome outcome) { return static_cast<double>(outcome) / 2; }

Node targetOf(const Attempt& move) { return move.lookUps.front().position.front(); }

/// None in a draw.
std::optional<std::uint32_t> winnerOf(Outcome outcome, std::uint32_t mover) {
  if (outcome == Outcome::draw) return std::nullopt;
  return outcome == Outcome::win ? mover : mover ^ 1U;
}

}  // namespace

SolvedGraph::SolvedGraph(Graph graph, const TopologicalSort& sort, Scoring scoring)
    : graph_(std::move(graph)) {
  if (sort.cycle().empty())
    sweep_.emplace(graph_, scoring, sort.order(), values_);
  else
    retrograde_.emplace(graph_, scoring, values_);
}

bool SolvedGraph::advance(std::span<const related::Move> /*played*/) {
  if (sweep_ && sweep_->advance()) sweep_.reset();
  if (retrograde_ && retrograde_->advance()) retrograde_.reset();
  return !sweep_ && !retrograde_;
}

related::Solution SolvedGraph::solution() const {
  const bool wins = values_.outcomes[0] == Outcome::win;
  related::Solution solution{wins, wins ? 1.0 : 0.0};
  if (!values_.leads.empty()) solution.answer = solution.value = values_.leads[0].rounded();
  for (const Attempt& move : movesFrom({0})) {
    if (move.best && (!wins || shortens(0, move))) solution.bestMoves.push_back(move.name);
  }
  return solution;
}

related::MatchPosition SolvedGraph::after(std::span<const related::Move> played) const {
  Parts position = {0};
  std::uint32_t mover = 0;
  std::array<Score, 2> scores;
  Score lead;
  std::vector<bool> seen(values_.lengths.size() * 2);
  for (const related::Move move : played) {
    if (!seen.empty()) seen[(2 * position[0]) + mover] = true;
    const Score gain(play(position, move));
    scores[mover] = scores[mover] + gain;
    lead = -(lead + gain);
    mover ^= 1U;
  }
  related::MatchPosition now = matchAt(position, mover);
  now.scores = {scores[0].rounded(), scores[1].rounded()};
  const Outcome outcome = values_.leads.empty() ? outcomeAt(position) : outcomeOf(lead);
  if (!seen.empty() && seen[(2 * position[0]) + mover] && outcome == Outcome::draw) {
    now.over = true;
    now.moves.clear();
    now.reply.reset();
  }
  if (now.over) now.winner = winnerOf(outcome, mover);
  // A draw is no win for the first player.
  now.judgedWinner = now.winner.value_or(1);
  return now;
}

related::MatchPosition SolvedGraph::at(Node node) const { return matchAt({node}, 0); }

related::TableShape SolvedGraph::makeTable() {
  // The start is the last cell, even where a cycle let it be settled sooner.
  cells_ = values_.order;
  std::erase(cells_, 0);
  cells_.push_back(0);
  cellByNode_.resize(cells_.size());
  for (std::uint32_t cell = 0; const Node node : cells_) cellByNode_[node] = cell++;
  const auto count = static_cast<std::uint32_t>(cells_.size());
  related::TableShape shape{count, false, {0}, {count - 1}, 1};
  for (const Score lead : values_.leads)
    shape.largestMagnitude = std::max(shape.largestMagnitude, std::abs(lead.rounded()));
  return shape;
}

related::Entry SolvedGraph::entry(std::uint32_t cell) const { return entryOf(cells_[cell]); }

std::optional<std::uint32_t> SolvedGraph::cellAt(std::span<const std::uint32_t> position) const {
  if (position[0] >= cellByNode_.size()) return std::nullopt;
  return cellByNode_[position[0]];
}

std::vector<Attempt> SolvedGraph::attempts(std::uint32_t cell) const {
  const Node node = cells_[cell];
  std::vector<Attempt> moves = movesFrom({node});
  // A lead, a nim-value, a loss and a draw all depend on every move.
  if (!values_.leads.empty() || graph_.hasSums() || values_.outcomes[node] != Outcome::win)
    return moves;
  std::vector<Attempt> tried;
  for (Attempt& move : moves) {
    if (!shortens(node, move)) continue;
    move.bestSoFar = std::max(move.value, tried.empty() ? 0 : tried.back().bestSoFar);
    if (tried.emplace_back(std::move(move)).best) break;
  }
  return tried;
}

bool SolvedGraph::hasDraws() const {
  return values_.leads.empty() &&
         std::ranges::find(values_.outcomes, Outcome::draw) != values_.outcomes.end();
}

double SolvedGraph::tolerance() const {
  double largest = 0;
  for (const Score lead : values_.leads) largest = std::max(largest, lead.error());
  return 2 * largest;
}

Outcome SolvedGraph::outcomeAt(const Parts& position) const {
  if (values_.nimValues.empty()) return values_.outcomes[position[0]];
  return nimSum(values_, position) == 0 ? Outcome::loss : Outcome::win;
}

related::Entry SolvedGraph::entryOf(Node node) const {
  related::Entry entry{{node}, valueOf(values_.outcomes[node]), cellAt(std::array{node})};
  if (!values_.leads.empty()) entry.value = values_.leads[node].rounded();
  if (!values_.nimValues.empty()) entry.nimValue = values_.nimValues[node];
  return entry;
}

/// `otherParts` is the nim-value of the parts that the move does not touch.
Attempt SolvedGraph::judge(Node from, Move move, NimValue otherParts) const {
  Attempt attempt{.gain = move.gain};
  for (const Node part : move.parts) attempt.lookUps.push_back(entryOf(part));
  if (!values_.leads.empty()) {
    const Score lead = leadAfter(values_, move);
    attempt.best = lead.ties(values_.leads[from]);
    attempt.value = (attempt.best ? values_.leads[from] : lead).rounded();
  } else if (!values_.nimValues.empty()) {
    attempt.nimValue = otherParts ^ nimSum(values_, move.parts);
    attempt.best = attempt.nimValue == 0U;
    attempt.value = attempt.best ? 1 : 0;
  } else {
    const Outcome outcome = opposite(values_.outcomes[move.parts.front()]);
    attempt.best = outcome != Outcome::loss && outcome == values_.outcomes[from];
    attempt.value = valueOf(outcome);
  }
  return attempt;
}

std::vector<Attempt> SolvedGraph::movesFrom(const Parts& position) const {
  std::vector<Attempt> moves;
  for (std::uint32_t part = 0; part < position.size(); ++part) {
    const Node node = position[part];
    const NimValue otherParts =
        values_.nimValues.empty() ? 0 : nimSum(values_, position) ^ values_.nimValues[node];
    const std::size_t earlier = moves.size();
    graph_.forMoves(node, [&](Move move) {
      Attempt attempt = judge(node, move, otherParts);
      attempt.move = static_cast<related::Move>(moves.size() + 1);
      attempt.name = static_cast<double>(attempt.move - earlier);
      attempt.part = part;
      attempt.bestSoFar =
          moves.empty() ? attempt.value : std::max(attempt.value, moves.back().bestSoFar);
      moves.push_back(std::move(attempt));
    });
  }
  return moves;
}

/// Whether the move leaves a win or a loss that is nearer to the end. Without cycles, all do.
bool SolvedGraph::shortens(Node from, const Attempt& move) const {
  if (values_.lengths.empty()) return true;
  const Node target = targetOf(move);
  return values_.outcomes[target] != Outcome::draw &&
         values_.lengths[target] < values_.lengths[from];
}

double SolvedGraph::play(Parts& position, related::Move number) const {
  Parts next;
  double gain = 0;
  related::Move passed = 0;
  for (const Node node : position) {
    bool isPlayed = false;
    graph_.forMoves(node, [&](Move move) {
      if (++passed != number) return;
      isPlayed = true;
      gain = move.gain;
      next.insert(next.end(), move.parts.begin(), move.parts.end());
    });
    if (!isPlayed) next.push_back(node);
  }
  assert(number >= 1 && number <= passed);
  // Parts without a move would only crowd the board.
  if (next.size() > 1) std::erase_if(next, [&](Node part) { return graph_.isOver(part); });
  position = std::move(next);
  return gain;
}

related::MatchPosition SolvedGraph::matchAt(const Parts& position, std::uint32_t mover) const {
  related::MatchPosition now{position, mover, {0, 0}};
  now.moves = movesFrom(position);
  now.over = now.moves.empty();
  // With cycles, the solver hurries when it wins, and delays when it loses.
  const auto rank = [&](const Attempt& move) {
    const double length = values_.lengths.empty() ? 0 : values_.lengths[targetOf(move)];
    return std::pair(move.value, move.value == 1 ? -length : length);
  };
  if (!now.over) now.reply = std::ranges::max_element(now.moves, {}, rank)->move;
  return now;
}

}  // namespace stones::graph
