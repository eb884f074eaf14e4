// LeetCode 1025. A move subtracts from the number one of its divisors, other than itself.
// A position is the number, and its value is whether the mover wins. O(n √n).
#pragma once

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class DivisorGame {
 public:
  using Value = std::int8_t;
  using Position = PositionOf<1>;

  static constexpr std::string_view name = "divisor-game";
  static constexpr std::array parameters = {Parameter{.name = "n", .least = 1, .most = 1'000}};
  static constexpr std::array<std::string_view, 1> axes = {"n"};
  static constexpr Scoring scoring = Scoring::winLoss;

  explicit DivisorGame(Input input) : n_(static_cast<std::uint32_t>(input[0])) {}

  static std::vector<Judge> judges() {
    // Plain recursion is quick on 1,000, where its first try wins, but not on 999.
    return {everyNumber("divisorGame", 1'000, /*small=*/100, /*large=*/2)};
  }

  [[nodiscard]] Position start() const { return {n_}; }
  [[nodiscard]] std::size_t size() const { return n_ + 1; }
  [[nodiscard]] static std::size_t index(Position number) { return number[0]; }
  [[nodiscard]] static bool isOver(Position number) { return number[0] == 1; }

  [[nodiscard]] static std::optional<Value> baseCase(Position number) {
    return isOver(number) ? std::optional<Value>(0) : std::nullopt;
  }
  void forPositions(auto visit) const {
    for (std::uint32_t number = 1; number <= n_; ++number) visit({number});
  }
  /// In rising order: the divisors up to the square root, and then their partners.
  static void forMoves(Position position, auto visit) {
    const std::uint32_t number = position[0];
    Move small = 1;
    for (; small * small < number; ++small) {
      if (number % small == 0 && !visit(small)) return;
    }
    for (; small > 1; --small) {
      if (small * small <= number && number % small == 0 && !visit(number / small)) return;
    }
  }

  [[nodiscard]] static Value moveValue(Position number, Move divisor, const auto& valueOf) {
    return valueOf(Position{number[0] - divisor}) == 0 ? 1 : 0;
  }
  [[nodiscard]] static Outcome<Position> play(Position number, Move divisor,
                                              const auto& /*valueOf*/) {
    return {{number[0] - divisor}};
  }

 private:
  std::uint32_t n_;
};

}  // namespace stones::related
