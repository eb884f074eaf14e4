#include "related/graph_game.hpp"

#include "related/solved_game_of.hpp"

namespace stones::related {
namespace {

template <Scoring kind>
class GraphGame {
 public:
  using Position = PositionOf<1>;
  using Value = double;
  static constexpr Scoring scoring = kind;
  /// The first player needs a lead above 0.
  static constexpr std::uint32_t tieWinner = 1;

  /// `finalValue` is the value of a position that has no move.
  GraphGame(Graph graph, std::vector<Node> order, Value finalValue)
      : graph_(std::move(graph)), order_(std::move(order)), finalValue_(finalValue) {}

  [[nodiscard]] static Position start() { return {0}; }
  [[nodiscard]] std::size_t size() const { return graph_.size(); }
  [[nodiscard]] static std::size_t index(Position position) { return position[0]; }
  [[nodiscard]] Position positionAt(std::size_t step) const { return {order_[step]}; }
  void forPositions(auto visit) const {
    for (const Node node : order_) visit({node});
  }

  [[nodiscard]] bool isOver(Position position) const { return graph_.moveCount(position[0]) == 0; }
  [[nodiscard]] std::optional<Value> baseCase(Position position) const {
    return isOver(position) ? std::optional(finalValue_) : std::nullopt;
  }

  void forMoves(Position position, auto visit) const {
    const std::uint32_t count = graph_.moveCount(position[0]);
    for (Move move = 1; move <= count && visit(move);) ++move;
  }

  [[nodiscard]] Outcome<Position> play(Position position, Move move, const auto&) const {
    return {{graph_.target(position[0], move - 1)}, graph_.gain(position[0], move - 1)};
  }

  [[nodiscard]] Value moveValue(Position position, Move move, const auto& valueOf) const {
    const auto [next, gain] = play(position, move, valueOf);
    return (kind == Scoring::lead ? gain : 1) - valueOf(next);
  }

 private:
  Graph graph_;
  std::vector<Node> order_;
  Value finalValue_;
};

template <Scoring kind>
std::unique_ptr<SolvedGame> openAs(Graph graph, std::vector<Node> order, double finalValue) {
  return std::make_unique<SolvedGameOf<GraphGame<kind>>>(
      GraphGame<kind>(std::move(graph), std::move(order), finalValue));
}

}  // namespace

std::unique_ptr<SolvedGame> openGraph(Graph graph, std::vector<Node> order, GraphScoring scoring) {
  if (scoring == GraphScoring::lead)
    return openAs<Scoring::lead>(std::move(graph), std::move(order), 0);
  const bool stuckPlayerWins = scoring == GraphScoring::lastMoveLoses;
  return openAs<Scoring::winLoss>(std::move(graph), std::move(order), stuckPlayerWins ? 1 : 0);
}

}  // namespace stones::related
