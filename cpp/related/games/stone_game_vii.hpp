// LeetCode 1690. Players remove the stone at either end of a row, and score the stones that remain.
// A position is the range of stones that is left, and its value is the mover's lead. O(n²).
#pragma once

#include <vector>

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class StoneGameVII {
 public:
  using Value = std::int32_t;
  /// The stones i to j - 1 are left.
  using Position = PositionOf<2>;

  static constexpr std::string_view name = "stone-game-vii";
  static constexpr std::array parameters = {
      Parameter{.name = "values", .least = 1, .most = 1'000, .leastItems = 2, .mostItems = 1'000}};
  static constexpr std::array<std::string_view, 2> axes = {"i", "j"};
  static constexpr Scoring scoring = Scoring::lead;
  static constexpr Move left = 1;
  static constexpr Move right = 2;

  explicit StoneGameVII(Input values)
      : sums_(runningSums(values)), count_(static_cast<std::uint32_t>(values.size())) {}

  static std::vector<Judge> judges() {
    const Inputs random = randomRows({{2, 9, 8},
                                      {3, 9, 20},
                                      {4, 9, 40},
                                      {5, 20, 40},
                                      {8, 99, 30},
                                      {15, 1'000, 10},
                                      {100, 1'000, 2},
                                      {1'000, 1'000, 1}});
    const Inputs extremes = repeatedRows({{1}, {1'000}, {1, 1'000}, {1'000, 1}}, {2, 3, 11, 150});
    return {{"stoneGameVII", byLength({random, extremes})}};
  }

  static Scalar moveName(Move end) { return std::string_view(end == left ? "left" : "right"); }

  [[nodiscard]] Position start() const { return {0, count_}; }
  [[nodiscard]] std::size_t size() const { return index(start()) + 1; }
  [[nodiscard]] std::size_t index(Position range) const { return rangeIndex(count_, range); }
  [[nodiscard]] static bool isOver(Position range) { return range[0] == range[1]; }

  /// Removing the last stone scores nothing.
  [[nodiscard]] static std::optional<Value> baseCase(Position range) {
    return range[1] - range[0] == 1 ? std::optional(0) : std::nullopt;
  }
  void forPositions(auto visit) const { forRanges(count_, visit); }
  static void forMoves(Position /*range*/, auto visit) {
    if (visit(left)) visit(right);
  }

  [[nodiscard]] Value moveValue(Position range, Move end, const auto& valueOf) const {
    const Position rest = without(range, end);
    return sumOf(rest) - valueOf(rest);
  }
  [[nodiscard]] Outcome<Position> play(Position range, Move end, const auto& /*valueOf*/) const {
    const Position rest = without(range, end);
    return {rest, static_cast<double>(sumOf(rest))};
  }

 private:
  [[nodiscard]] Value sumOf(Position range) const { return sums_[range[1]] - sums_[range[0]]; }
  static Position without(Position range, Move end) {
    return end == left ? Position{range[0] + 1, range[1]} : Position{range[0], range[1] - 1};
  }

  std::vector<Value> sums_;
  std::uint32_t count_;
};

}  // namespace stones::related
