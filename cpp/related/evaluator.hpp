// Finds the value of any game's positions: in one pass if the game lists them, and otherwise by a
// memoised search.
#pragma once

#include <cassert>
#include <limits>
#include <utility>
#include <vector>

#include "related/game.hpp"

namespace stones::related {

template <Game G>
class Evaluator {
 public:
  using Value = typename G::Value;
  using Position = typename G::Position;

  explicit Evaluator(G game) : game_(std::move(game)) {
    values_.resize(game_.size(), Swept<G> ? 0 : unknown);
    // At their limits, the swept games take a millisecond or two.
    if constexpr (Swept<G>) sweep();
  }

  [[nodiscard]] const G& game() const { return game_; }

  /// Works for a few milliseconds at most. Returns whether `position` and every move from it are
  /// known.
  bool advance(Position position) {
    if constexpr (!Swept<G>) {
      budget_ = positionsPerSlice;
      search(position);
      if (game_.isOver(position)) return true;
      game_.forMoves(position, [&](Move move) {
        (void)game_.moveValue(position, move, [&](Position left) { return search(left); });
        return budget_ > 0;
      });
    }
    return budget_ > 0;
  }

  /// Requires that `position` is known.
  [[nodiscard]] Value value(Position position) const {
    assert(values_[game_.index(position)] != unknown);
    return values_[game_.index(position)];
  }

  [[nodiscard]] static constexpr bool isBetter(Value tried, Value best) {
    return G::scoring == Scoring::cost ? tried < best : tried > best;
  }
  /// Whether no other move need be tried.
  [[nodiscard]] static constexpr bool isEnough(Value best) {
    return G::scoring == Scoring::winLoss && best == 1;
  }

 private:
  static constexpr Value unknown = std::numeric_limits<Value>::lowest();
  static constexpr Value worst =
      G::scoring == Scoring::cost ? std::numeric_limits<Value>::max() : unknown;
  static constexpr int positionsPerSlice = 1 << 14;

  /// The value of the best move.
  [[nodiscard]] Value best(Position position, const auto& valueOf) const {
    if (const auto base = game_.baseCase(position)) return *base;
    Value found = worst;
    game_.forMoves(position, [&](Move move) {
      const Value tried = game_.moveValue(position, move, valueOf);
      if (isBetter(tried, found)) found = tried;
      return !isEnough(found);
    });
    return found;
  }

  void sweep() {
    Value* const values = values_.data();
    const auto valueOf = [&](Position position) { return values[game_.index(position)]; };
    game_.forPositions(
        [&](Position position) { values[game_.index(position)] = best(position, valueOf); });
  }

  /// Once the budget is spent, it stores nothing more. The next slice starts again from the top,
  /// and skips what is already stored. The recursion is as deep as a game is long.
  Value search(Position position) {
    Value& stored = values_[game_.index(position)];
    if (stored != unknown || budget_ <= 0) return stored;
    const Value found = best(position, [&](Position left) {
      const Value known = values_[game_.index(left)];
      return known != unknown ? known : search(left);
    });
    if (budget_-- > 0) stored = found;
    return stored;
  }

  G game_;
  std::vector<Value> values_;
  /// How many more positions this slice of a search may solve.
  int budget_ = 1;
};

}  // namespace stones::related
