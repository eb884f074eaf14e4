// LeetCode 1140. A move takes the first X ≤ 2M piles, and then M = max(M, X).
// A position is the first pile left and M, and its value is the mover's stones. O(n³).
#pragma once

#include <algorithm>

#include <vector>

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class StoneGameII {
 public:
  using Value = std::int32_t;
  using Position = PositionOf<2>;

  static constexpr std::string_view name = "stone-game-ii";
  static constexpr std::array parameters = {
      Parameter{.name = "values", .least = 1, .most = 10'000, .mostItems = 100}};
  static constexpr std::array<std::string_view, 2> axes = {"i", "M"};
  static constexpr Scoring scoring = Scoring::points;

  explicit StoneGameII(Input piles)
      : count_(static_cast<std::uint32_t>(piles.size())), rest_(piles.size() + 1) {
    for (auto i = count_; i-- > 0;) rest_[i] = rest_[i + 1] + static_cast<Value>(piles[i]);
  }

  static std::vector<Judge> judges() {
    const Inputs random = randomRows({{1, 9, 2},
                                      {2, 9, 4},
                                      {3, 9, 10},
                                      {4, 9, 20},
                                      {5, 9, 30},
                                      {6, 9, 60},
                                      {7, 20, 60},
                                      {8, 20, 60},
                                      {12, 99, 30},
                                      {20, 99, 10},
                                      {50, 10'000, 1},
                                      {100, 10'000, 1, 9'000}});
    const Inputs extremes =
        repeatedRows({{1}, {10'000}, {1, 10'000}, {10'000, 1, 1}}, {1, 2, 9, 30});
    // A short row that catches an M which may shrink. Random rows rarely do.
    const Inputs keepsM = {{9, 1, 9, 1, 1, 1, 1, 9}};
    // A player's total can be less than the count of piles that are gone. Random rows hide that.
    const Inputs lowTotals = {
        {10'000, 1, 1, 1, 1, 10'000, 1}, {1, 2, 3, 3, 1, 1, 3, 2}, {1, 2, 2, 3, 3, 2, 2, 1, 2, 1}};
    return {{"stoneGameII", byLength({random, extremes, keepsM, lowTotals})}};
  }

  [[nodiscard]] static Position start() { return {0, 1}; }
  [[nodiscard]] std::size_t size() const { return index({count_, count_}) + 1; }
  [[nodiscard]] std::size_t index(Position position) const {
    return (std::size_t{position[0]} * (count_ + 1)) + position[1];
  }
  [[nodiscard]] bool isOver(Position position) const { return position[0] == count_; }

  /// A player who may take all the remaining piles takes them.
  [[nodiscard]] std::optional<Value> baseCase(Position position) const {
    const auto [i, m] = position;
    return i + (2 * m) >= count_ ? std::optional(rest_[i]) : std::nullopt;
  }
  /// M has been taken in one move, so it is at most the number of piles that are gone.
  void forPositions(auto visit) const {
    for (auto i = count_; i-- > 0;) {
      for (std::uint32_t m = 1; m <= std::max(1U, i); ++m) visit({i, m});
    }
  }
  void forMoves(Position position, auto visit) const {
    const Move most = std::min(2 * position[1], count_ - position[0]);
    for (Move x = 1; x <= most && visit(x);) ++x;
  }

  /// The mover gets whatever the opponent does not.
  [[nodiscard]] Value moveValue(Position position, Move x, const auto& valueOf) const {
    return rest_[position[0]] - valueOf(play(position, x, valueOf).next);
  }
  [[nodiscard]] Outcome<Position> play(Position position, Move x, const auto& /*valueOf*/) const {
    const auto [i, m] = position;
    return {{i + x, std::max(m, x)}, static_cast<double>(rest_[i] - rest_[i + x])};
  }

 private:
  std::uint32_t count_;
  std::vector<Value> rest_;  // the stones from each pile on
};

}  // namespace stones::related
