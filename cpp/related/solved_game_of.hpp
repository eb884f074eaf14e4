// Implements `SolvedGame` for any game, from the values that its evaluator finds.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "related/evaluator.hpp"
#include "related/solved_game.hpp"

namespace stones::related {

template <Game G>
class SolvedGameOf final : public SolvedGame {
 public:
  explicit SolvedGameOf(G game) : evaluator_(std::move(game)) {}

  bool advance(std::span<const Move> played) override {
    return evaluator_.advance(replay(played).position);
  }

  [[nodiscard]] Solution solution() const override {
    const Value value = evaluator_.value(game().start());
    Solution solution{answerFor(value), static_cast<double>(value)};
    for (const Attempt& move : after({}).moves) {
      if (move.best) solution.bestMoves.push_back(move.name);
    }
    return solution;
  }

  [[nodiscard]] MatchPosition after(std::span<const Move> played) const override {
    const Replayed end = replay(played);
    MatchPosition now{{end.position.begin(), end.position.end()},
                      end.mover,
                      {end.scores.begin(), end.scores.end()},
                      game().isOver(end.position)};
    if (now.over) {
      now.winner = winnerAt(end);
      now.judgedWinner = now.winner.value_or(0);
      return now;
    }
    now.moves = tryMoves(end.position, /*stopEarly=*/false);
    const double best = now.moves.back().bestSoFar;
    if (now.moves.front().move > now.moves.back().move) std::ranges::reverse(now.moves);
    now.reply = std::ranges::find(now.moves, best, &Attempt::value)->move;
    return now;
  }

  TableShape makeTable() override {
    const Position start = game().start();
    cells_.clear();
    if constexpr (Swept<G>) {
      cellByIndex_.resize(game().size());
      game().forPositions([&](Position position) {
        cellByIndex_[game().index(position)] = static_cast<std::uint32_t>(cells_.size());
        cells_.push_back(position);
      });
    } else if (capped_ = !listSearch(start); capped_) {
      cells_ = lookUpsFrom(start);
      cells_.push_back(start);
    }
    TableShape shape{static_cast<std::uint32_t>(cells_.size()),
                     capped_,
                     {start.begin(), start.end()},
                     {start.begin(), start.end()}};
    for (const Position& position : cells_) {
      for (std::size_t axis = 0; axis < position.size(); ++axis) {
        shape.least[axis] = std::min(shape.least[axis], position[axis]);
        shape.most[axis] = std::max(shape.most[axis], position[axis]);
      }
      shape.largestMagnitude = std::max(shape.largestMagnitude,
                                        std::abs(static_cast<double>(evaluator_.value(position))));
    }
    return shape;
  }

  [[nodiscard]] Entry entry(std::uint32_t cell) const override { return entryOf(cells_[cell]); }

  [[nodiscard]] std::optional<std::uint32_t> cellAt(
      std::span<const std::uint32_t> numbers) const override {
    Position position;
    std::ranges::copy(numbers, position.begin());
    return cellOf(position);
  }

  [[nodiscard]] std::vector<Attempt> attempts(std::uint32_t cell) const override {
    const bool isLeftOut = capped_ && cell + 1 < cells_.size();
    if (isLeftOut || game().baseCase(cells_[cell])) return {};
    return tryMoves(cells_[cell], /*stopEarly=*/true);
  }

 private:
  using Value = typename G::Value;
  using Position = typename G::Position;

  struct Replayed {
    Position position;
    std::uint32_t mover = 0;
    std::array<double, 2> scores = {0, 0};
  };

  /// A searched table with more positions than this is too large to follow.
  static constexpr std::size_t mostListed = 500;

  [[nodiscard]] const G& game() const { return evaluator_.game(); }
  [[nodiscard]] auto valueOf() const {
    return [this](Position position) { return evaluator_.value(position); };
  }

  static Scalar answerFor(Value value) {
    if constexpr (requires { G::answer(value); })
      return G::answer(value);
    else if constexpr (G::scoring == Scoring::winLoss)
      return value == 1;
    else
      return static_cast<double>(value);
  }

  static Scalar nameOf(Move move) {
    if constexpr (requires { G::moveName(move); })
      return G::moveName(move);
    else
      return static_cast<double>(move);
  }

  [[nodiscard]] std::optional<std::uint32_t> cellOf(Position position) const {
    std::size_t cell = cells_.size();
    if constexpr (Swept<G>) {
      // Numbers that are no position may have any index, or that of another position.
      if (game().index(position) < cellByIndex_.size()) cell = cellByIndex_[game().index(position)];
    } else {
      cell = static_cast<std::size_t>(std::ranges::find(cells_, position) - cells_.begin());
    }
    if (cell >= cells_.size() || cells_[cell] != position) return std::nullopt;
    return static_cast<std::uint32_t>(cell);
  }

  [[nodiscard]] Entry entryOf(Position position) const {
    return {{position.begin(), position.end()},
            static_cast<double>(evaluator_.value(position)),
            cellOf(position)};
  }

  [[nodiscard]] std::vector<Attempt> tryMoves(Position position, bool stopEarly) const {
    std::vector<Attempt> tried;
    std::optional<Value> best;
    game().forMoves(position, [&](Move move) {
      Attempt& attempt = tried.emplace_back(
          Attempt{move, nameOf(move), game().play(position, move, valueOf()).gain});
      const Value value = game().moveValue(position, move, [&](Position left) {
        attempt.lookUps.push_back(entryOf(left));
        return evaluator_.value(left);
      });
      if (!best || Evaluator<G>::isBetter(value, *best)) best = value;
      attempt.value = static_cast<double>(value);
      attempt.bestSoFar = static_cast<double>(*best);
      attempt.best = value == (G::scoring == Scoring::winLoss ? 1 : evaluator_.value(position));
      return !stopEarly || !Evaluator<G>::isEnough(value);
    });
    return tried;
  }

  /// The positions that the textbook solver looks up from `position`.
  [[nodiscard]] std::vector<Position> lookUpsFrom(Position position) const {
    std::vector<Position> lookUps;
    if (game().baseCase(position)) return lookUps;
    game().forMoves(position, [&](Move move) {
      return !Evaluator<G>::isEnough(game().moveValue(position, move, [&](Position left) {
        return evaluator_.value(lookUps.emplace_back(left));
      }));
    });
    return lookUps;
  }

  /// Adds a cell for each position that a search from `position` visits. Returns false once they
  /// are too many.
  bool listSearch(Position position) {
    if (cellOf(position)) return true;
    for (const Position& left : lookUpsFrom(position)) {
      if (!listSearch(left)) return false;
    }
    cells_.push_back(position);
    return cells_.size() <= mostListed;
  }

  [[nodiscard]] Replayed replay(std::span<const Move> played) const {
    Replayed now{game().start()};
    for (const Move move : played) {
      const auto [next, gain] = game().play(now.position, move, valueOf());
      now.position = next;
      now.scores[now.mover] += gain;
      if (G::scoring != Scoring::cost) now.mover ^= 1U;
    }
    return now;
  }

  [[nodiscard]] std::optional<std::uint32_t> winnerAt(const Replayed& end) const {
    const auto [first, second] = end.scores;
    if (G::scoring == Scoring::cost)
      return first <= static_cast<double>(evaluator_.value(game().start())) ? 0 : 1;
    if (G::scoring == Scoring::winLoss)
      return game().baseCase(end.position) == Value{1} ? end.mover : end.mover ^ 1U;
    if (first == second) return std::nullopt;
    return first > second ? 0 : 1;
  }

  Evaluator<G> evaluator_;
  std::vector<Position> cells_;
  std::vector<std::uint32_t> cellByIndex_;  // a searched table is short enough to do without
  bool capped_ = false;
};

template <BuiltInGame G>
constexpr GameInfo infoOf() {
  const auto open = [](Input input) -> std::unique_ptr<SolvedGame> {
    return std::make_unique<SolvedGameOf<G>>(G(input));
  };
  return {G::name, G::parameters, G::axes, G::scoring, G::judges, open};
}

}  // namespace stones::related
