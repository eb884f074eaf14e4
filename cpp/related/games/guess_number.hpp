// LeetCode 375. A wrong guess costs its own number, and learns "higher" or "lower".
// A position is the range of candidates, and its value is the worst-case cost. O(n³).
#pragma once

#include <algorithm>

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class GuessNumber {
 public:
  using Value = std::int32_t;
  /// The numbers above `below`, up to `high`, are still possible.
  using Position = PositionOf<2>;

  static constexpr std::string_view name = "guess-number";
  static constexpr std::array parameters = {Parameter{.name = "n", .least = 1, .most = 200}};
  static constexpr std::array<std::string_view, 2> axes = {"below", "high"};
  static constexpr Scoring scoring = Scoring::cost;

  explicit GuessNumber(Input input) : n_(static_cast<std::uint32_t>(input[0])) {}

  static std::vector<Judge> judges() {
    return {everyNumber("getMoneyAmount", 200, /*small=*/40, /*large=*/1)};
  }

  [[nodiscard]] Position start() const { return {0, n_}; }
  [[nodiscard]] std::size_t size() const { return index({n_, n_}) + 1; }
  [[nodiscard]] std::size_t index(Position range) const {
    return (std::size_t{range[0]} * (n_ + 1)) + range[1];
  }
  [[nodiscard]] static bool isOver(Position range) { return range[0] == range[1]; }

  [[nodiscard]] static std::optional<Value> baseCase(Position range) {
    return range[1] - range[0] == 1 ? std::optional(0) : std::nullopt;
  }
  void forPositions(auto visit) const { forRanges(n_, visit); }
  static void forMoves(Position range, auto visit) {
    for (Move guess = range[0] + 1; guess <= range[1] && visit(guess);) ++guess;
  }

  [[nodiscard]] static Value moveValue(Position range, Move guess, const auto& valueOf) {
    if (baseCase(range)) return 0;
    const Value ifLower = valueOf(lower(range, guess));
    return static_cast<Value>(guess) + std::max(ifLower, valueOf(higher(range, guess)));
  }
  /// Assumes the worst case: the number is on the costlier side, until only one is left.
  [[nodiscard]] static Outcome<Position> play(Position range, Move guess, const auto& valueOf) {
    const Position below = lower(range, guess);
    const Position above = higher(range, guess);
    const bool goesUp = !isOver(above) && valueOf(above) >= valueOf(below);
    return {goesUp ? above : below, baseCase(range) ? 0.0 : guess};
  }

 private:
  static Position lower(Position range, Move guess) { return {range[0], guess - 1}; }
  static Position higher(Position range, Move guess) { return {guess, range[1]}; }

  std::uint32_t n_;
};

}  // namespace stones::related
