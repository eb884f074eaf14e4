// LeetCode 1406. Players take the first one, two or three stones of a row, and score their values.
// A position is the first stone that is left, and its value is the mover's lead. O(n).
#pragma once

#include <vector>

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class StoneGameIII {
 public:
  using Value = std::int32_t;
  using Position = PositionOf<1>;

  static constexpr std::string_view name = "stone-game-iii";
  static constexpr std::array parameters = {
      Parameter{.name = "values", .least = -1'000, .most = 1'000, .mostItems = 50'000}};
  static constexpr std::array<std::string_view, 1> axes = {"i"};
  static constexpr Scoring scoring = Scoring::lead;

  explicit StoneGameIII(Input values)
      : sums_(runningSums(values)), count_(static_cast<std::uint32_t>(values.size())) {}

  static std::vector<Judge> judges() {
    // Small values make ties. Rows without a positive value catch a best that starts at 0.
    const Inputs random = randomRows({{1, 2, 8, -2},
                                      {2, 3, 12, -3},
                                      {3, 4, 16, -4},
                                      {4, 9, 20},
                                      {4, 5, 30, -5},
                                      {5, 0, 15, -9},
                                      {6, 9, 40, -9},
                                      {9, 3, 40, -3},
                                      {20, 1'000, 10, -1'000},
                                      {200, 1'000, 2, -1'000},
                                      {1'000, 1'000, 2, -1'000}});
    // A lead can be far below the least value, which catches a best that starts at -1,000 or
    // -3,000.
    const Inputs lowLeads = {
        {-1000, -900, -900, 900, 700},
        {0, 600, -1000, -1000, -1000, -1000, 600, 1000, -1000},
        {600, 600, 1000, -1000, -1000, -1000, 600, 1000, -1000, -1000, 600, 1000}};
    // Zeros catch a memo in which 0 means unknown. The last two blocks give the largest lead and
    // the least. A recursion over 2,000 values still fits a browser's stack.
    const Row gaining = {1000, -1000, -1000, -1000};
    const Row losing = {-1000, -1000, 1000, 1000};
    const Inputs extremes =
        repeatedRows({{0}, {1000}, {-1000}, gaining, losing}, {1, 4, 9, 150, 2'000});
    // The first player gains in the first third, and loses just more in the rest. Code that cuts
    // off or wraps the low lead in between names the wrong winner.
    const auto swing = [&](std::size_t length) {
      const std::size_t third = (length - 8) / 12 * 4;
      return joined(repeated(gaining, third), repeated(losing, length - third));
    };
    const Inputs swings = {swing(32), swing(200), swing(3'200), swing(50'000)};
    return {{"stoneGameIII", byLength({random, lowLeads, extremes, swings})}};
  }

  static Scalar answer(Value lead) {
    if (lead == 0) return std::string_view("Tie");
    return std::string_view(lead > 0 ? "Alice" : "Bob");
  }

  [[nodiscard]] static Position start() { return {0}; }
  [[nodiscard]] std::size_t size() const { return count_ + 1; }
  [[nodiscard]] static std::size_t index(Position first) { return first[0]; }
  [[nodiscard]] bool isOver(Position first) const { return first[0] == count_; }

  [[nodiscard]] std::optional<Value> baseCase(Position first) const {
    return isOver(first) ? std::optional(0) : std::nullopt;
  }
  void forPositions(auto visit) const {
    for (std::uint32_t first = count_ + 1; first-- > 0;) visit({first});
  }
  void forMoves(Position first, auto visit) const {
    // Away from the row's end the three moves need no test, which lets the sweep run without
    // branches.
    if (first[0] + 3 <= count_) {
      if (visit(1) && visit(2)) visit(3);
    } else if (visit(1) && first[0] + 2 == count_) {
      visit(2);
    }
  }

  [[nodiscard]] Value moveValue(Position first, Move take, const auto& valueOf) const {
    return gain(first, take) - valueOf(Position{first[0] + take});
  }
  [[nodiscard]] Outcome<Position> play(Position first, Move take, const auto& /*valueOf*/) const {
    return {{first[0] + take}, static_cast<double>(gain(first, take))};
  }

 private:
  [[nodiscard]] Value gain(Position first, Move take) const {
    return sums_[first[0] + take] - sums_[first[0]];
  }

  std::vector<Value> sums_;
  std::uint32_t count_;
};

}  // namespace stones::related
