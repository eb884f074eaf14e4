// LeetCode 877 and 486. Players take the pile at either end of a row.
// A position is the range of piles that is left, and its value is the mover's lead. O(n²).
#pragma once

#include <cmath>
#include <numeric>
#include <vector>

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class StoneGame {
 public:
  /// A lead can pass 32 bits.
  using Value = std::int64_t;
  /// The piles i to j - 1 are left.
  using Position = PositionOf<2>;

  static constexpr std::string_view name = "stone-game";
  /// 877's count of piles, and 486's sizes.
  static constexpr std::array parameters = {
      Parameter{.name = "values", .least = 0, .most = 10'000'000, .mostItems = 500}};
  static constexpr std::array<std::string_view, 2> axes = {"i", "j"};
  static constexpr Scoring scoring = Scoring::lead;
  static constexpr Move left = 1;
  static constexpr Move right = 2;

  explicit StoneGame(Input piles)
      : piles_(piles.begin(), piles.end()), count_(static_cast<std::uint32_t>(piles_.size())) {}

  static std::vector<Judge> judges() {
    // 877 promises an even count and an odd sum, and a solution may rely on both.
    Inputs promised = byLength({
        randomRows({{2, 5, 6}, {4, 9, 80}, {6, 20, 60}, {10, 99, 20}, {500, 500, 1}}),
        repeatedRows({{1}, {500}, {500, 1}, {1, 500}}, {2, 10, 100}),
        // Rows that refute some small edits of our listing, which the others let pass.
        {{1, 2, 3, 2, 2, 1},
         {2, 3, 3, 3, 3, 1, 1, 1},
         {1, 3, 1, 1, 2, 1, 3, 3},
         {500, 500, 1, 1, 500, 500, 1, 500, 1, 500, 500, 1}},
    });
    for (auto& row : promised) {
      if (std::fmod(std::accumulate(row.begin(), row.end(), 0.0), 2) == 0)
        row.back() += row.back() < 500 ? 1 : -1;
    }
    // 486 promises neither. Small piles make ties.
    const Inputs random = randomRows({{1, 9, 2},
                                      {2, 3, 6},
                                      {3, 5, 40},
                                      {4, 4, 30},
                                      {5, 20, 60},
                                      {9, 99, 40},
                                      {20, 10'000'000, 1},
                                      {4, 2, 20, 0},
                                      {7, 3, 20, 0},
                                      {11, 10'000'000, 4, 9'999'997},
                                      {12, 10'000'000, 4, 9'999'997}});
    // Plain recursion passes 486, and doubles its time with each pile, so few rows are long.
    const Inputs extremes = repeatedRows({{0}, {1e7}, {1e7, 0}, {0, 1e7}}, {1, 2, 3, 12, 13});
    const Inputs longest = {repeated({0, 1e7}, 19), repeated({1e7}, 20)};
    return {{"stoneGame", promised}, {"predictTheWinner", byLength({random, extremes, longest})}};
  }

  /// The judge gives a tie to the first player.
  static Scalar answer(Value lead) { return lead >= 0; }
  static Scalar moveName(Move end) { return std::string_view(end == left ? "left" : "right"); }

  [[nodiscard]] Position start() const { return {0, count_}; }
  [[nodiscard]] std::size_t size() const { return index(start()) + 1; }
  [[nodiscard]] std::size_t index(Position range) const { return rangeIndex(count_, range); }
  [[nodiscard]] static bool isOver(Position range) { return range[0] == range[1]; }

  [[nodiscard]] std::optional<Value> baseCase(Position range) const {
    return range[1] - range[0] == 1 ? std::optional(piles_[range[0]]) : std::nullopt;
  }
  void forPositions(auto visit) const { forRanges(count_, visit); }
  static void forMoves(Position /*range*/, auto visit) {
    if (visit(left)) visit(right);
  }

  [[nodiscard]] Value moveValue(Position range, Move end, const auto& valueOf) const {
    return pileAt(range, end) - valueOf(without(range, end));
  }
  [[nodiscard]] Outcome<Position> play(Position range, Move end, const auto& /*valueOf*/) const {
    return {without(range, end), static_cast<double>(pileAt(range, end))};
  }

 private:
  [[nodiscard]] Value pileAt(Position range, Move end) const {
    return piles_[end == left ? range[0] : range[1] - 1];
  }
  static Position without(Position range, Move end) {
    return end == left ? Position{range[0] + 1, range[1]} : Position{range[0], range[1] - 1};
  }

  std::vector<Value> piles_;
  std::uint32_t count_;
};

}  // namespace stones::related
