// A graph behind the interface that the built-in games have, for its table and its matches.
//
// A position is a list of nodes: one, or in a match the parts that moves have left. Its moves are
// numbered from 1, part after part, in the order in which they were added. In a game without scores
// a value is 1 for a win, 0.5 for a draw and 0 for a loss.
#pragma once

#include "graph/retrograde.hpp"
#include "graph/sweep.hpp"
#include "graph/topological_sort.hpp"
#include "related/solved_game.hpp"

namespace stones::graph {

class SolvedGraph final : public related::SolvedGame {
 public:
  /// `sort` must have finished on this graph. If it found a cycle, endless play is a draw, and the
  /// game must have no scores and no sums.
  SolvedGraph(Graph graph, const TopologicalSort& sort, Scoring scoring);

  bool advance(std::span<const related::Move> played) override;
  /// With cycles, only the fastest wins count as best: others may go round for ever.
  [[nodiscard]] related::Solution solution() const override;
  /// A drawn position that comes again with the same player to move ends the match.
  [[nodiscard]] related::MatchPosition after(std::span<const related::Move> played) const override;

  related::TableShape makeTable() override;
  [[nodiscard]] related::Entry entry(std::uint32_t cell) const override;
  [[nodiscard]] std::optional<std::uint32_t> cellAt(
      std::span<const std::uint32_t> position) const override;
  [[nodiscard]] std::vector<related::Attempt> attempts(std::uint32_t cell) const override;

  [[nodiscard]] const Values& values() const { return values_; }
  [[nodiscard]] bool hasSums() const { return graph_.hasSums(); }
  [[nodiscard]] bool hasEndings() const { return graph_.hasEndings(); }
  /// Whether best play is drawn from some position, in a game without scores.
  [[nodiscard]] bool hasDraws() const;
  /// How far a right answer may lie from a lead of ours, through rounding alone.
  [[nodiscard]] double tolerance() const;
  /// A match that starts at `node`.
  [[nodiscard]] related::MatchPosition at(Node node) const;

 private:
  using Parts = std::vector<Node>;

  [[nodiscard]] Outcome outcomeAt(const Parts& position) const;
  [[nodiscard]] related::Entry entryOf(Node node) const;
  [[nodiscard]] related::Attempt judge(Node from, Move move, NimValue otherParts) const;
  [[nodiscard]] std::vector<related::Attempt> movesFrom(const Parts& position) const;
  [[nodiscard]] bool shortens(Node from, const related::Attempt& move) const;
  /// Changes `position` by the move with this number, and returns its gain.
  double play(Parts& position, related::Move number) const;
  [[nodiscard]] related::MatchPosition matchAt(const Parts& position, std::uint32_t mover) const;

  Graph graph_;
  Values values_;
  // One of these is at work until the graph is solved.
  std::optional<Sweep> sweep_;
  std::optional<Retrograde> retrograde_;
  std::vector<Node> cells_;
  std::vector<std::uint32_t> cellByNode_;
};

}  // namespace stones::graph
