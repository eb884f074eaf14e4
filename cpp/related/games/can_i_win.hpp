// LeetCode 464. Players add unused numbers from 1..max, and whoever reaches the total wins.
// A position is the set of used numbers, one bit each, and what is still needed. O(2^max · max).
#pragma once

#include <algorithm>
#include <bit>

#include "related/game.hpp"
#include "related/test_cases.hpp"

namespace stones::related {

class CanIWin {
 public:
  using Value = std::int8_t;
  using Position = PositionOf<2>;

  static constexpr std::string_view name = "can-i-win";
  static constexpr std::array parameters = {Parameter{.name = "max", .least = 1, .most = 20},
                                            Parameter{.name = "total", .least = 0, .most = 300}};
  static constexpr std::array<std::string_view, 2> axes = {"used", "needed"};
  static constexpr Scoring scoring = Scoring::winLoss;

  explicit CanIWin(Input input)
      : all_((1U << static_cast<std::uint32_t>(input[0])) - 1),
        total_(static_cast<std::uint32_t>(input[1])),
        reachable_(input[0] * (input[0] + 1) / 2 >= total_) {}

  static std::vector<Judge> judges() {
    Inputs pairs;
    for (int max = 1; max <= 20; ++max) {
      const auto add = [&](int total) {
        pairs.push_back({static_cast<double>(max), static_cast<double>(total)});
      };
      const int sum = max * (max + 1) / 2;
      if (max <= 10) {
        for (int total = 0; total <= sum + 2; ++total) add(total);
      } else {
        // The totals whose search is short. From 16 on they catch a memo key of too few bits.
        for (const int total : {0, max, max + 1, max + 2, (2 * max) + 1, sum + 1, 300}) add(total);
      }
    }
    // Searches of 10,000 to 50,000 positions. Others have 700,000, which is slow in Python.
    pairs.insert(pairs.end(), {{19, 190}, {20, 63}, {20, 210}});
    return {{"canIWin", pairs}};
  }

  [[nodiscard]] Position start() const { return {0, total_}; }
  [[nodiscard]] std::size_t size() const { return std::size_t{all_} + 1; }
  [[nodiscard]] static std::size_t index(Position position) { return position[0]; }
  [[nodiscard]] bool isOver(Position position) const { return position[1] == 0 || !reachable_; }

  /// By the judge's rule, a total of 0 wins at once. Any other finished game is a loss for the
  /// player to move.
  [[nodiscard]] std::optional<Value> baseCase(Position position) const {
    return isOver(position) ? std::optional<Value>(total_ == 0) : std::nullopt;
  }
  /// Tries the largest number first, so that an immediate win is found without a search.
  void forMoves(Position position, auto visit) const {
    for (std::uint32_t unused = all_ & ~position[0]; unused != 0;) {
      const auto number = static_cast<Move>(std::bit_width(unused));
      if (!visit(number)) return;
      unused ^= 1U << (number - 1);
    }
  }

  [[nodiscard]] static Value moveValue(Position position, Move number, const auto& valueOf) {
    return number >= position[1] || valueOf(play(position, number, valueOf).next) == 0;
  }
  [[nodiscard]] static Outcome<Position> play(Position position, Move number,
                                              const auto& /*valueOf*/) {
    const auto [used, needed] = position;
    return {{used | (1U << (number - 1)), needed - std::min(needed, number)},
            static_cast<double>(number)};
  }

 private:
  std::uint32_t all_;
  std::uint32_t total_;
  bool reachable_;
};

}  // namespace stones::related
