// The interface that every game implements. A position's value is that of its best move, so a game
// only lists its positions and moves, and evaluator.hpp does the rest.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace stones::related {

/// A position is a few whole numbers. Each game says how many, and what they mean.
template <std::size_t count>
using PositionOf = std::array<std::uint32_t, count>;

/// A move, numbered from 1 in the game's own terms.
using Move = std::uint32_t;

/// The judge's arguments in order, or the items of its one row.
using Input = std::span<const double>;
using Inputs = std::vector<std::vector<double>>;

/// An answer as the judge wants it, or a move as the public API names it.
using Scalar = std::variant<bool, double, std::string_view>;

/// One of the judge's arguments: a whole number, or a row of them. A row must be the only one.
struct Parameter {
  std::string_view name;
  double least = 0;
  double most = 0;
  std::size_t leastItems = 1;
  std::size_t mostItems = 0;  // 0 for a single number
};

/// A LeetCode problem that asks for this game's answer.
struct Judge {
  std::string_view method;
  Inputs testCases;  // the smallest first, all within that problem's constraints
  /// For a problem with few inputs, all the others. They are tried last, and only for a moment,
  /// because a right solution that fills a table for each may need too long for them all.
  Inputs remainingCases;
};

/// Where a move leads.
template <class Position>
struct Outcome {
  Position next;
  double gain = 0;  // added to the mover's score
};

/// What a position's value means.
enum class Scoring : std::uint8_t {
  winLoss,  ///< 1 if the mover wins, else 0; the first winning move is enough
  lead,     ///< the mover's points less the opponent's
  points,   ///< the mover's points
  cost,     ///< what a lone player pays at worst; less is better
};

/// A game may also define:
///   forPositions(visit)     see `Swept`
///   static answer(value)    the judge's answer, if it is not the value (for `winLoss`, a bool)
///   static moveName(move)   a move's public name, if it is not its number
template <class G>
concept Game = requires(const G game, typename G::Position position, Move move,
                        typename G::Value (*valueOf)(typename G::Position), bool (*visit)(Move)) {
  { G::scoring } -> std::convertible_to<Scoring>;
  { game.start() } -> std::same_as<typename G::Position>;
  /// Every position, finished games too, has its own index below `size()`.
  { game.size() } -> std::same_as<std::size_t>;
  { game.index(position) } -> std::same_as<std::size_t>;
  { game.isOver(position) } -> std::same_as<bool>;
  /// The value of a position that needs no look-up.
  { game.baseCase(position) } -> std::same_as<std::optional<typename G::Value>>;
  /// Visits the moves in the order of trying, while `visit` returns true.
  game.forMoves(position, visit);
  /// What a move is worth to the mover. `valueOf` gives the value of a position that it leaves.
  { game.moveValue(position, move, valueOf) } -> std::same_as<typename G::Value>;
  { game.play(position, move, valueOf) } -> std::same_as<Outcome<typename G::Position>>;
};

/// A game with a name and an input, as each header in games/ defines one.
template <class G>
concept BuiltInGame = Game<G> && requires(Input input) {
  { G::name } -> std::convertible_to<std::string_view>;
  { G::parameters } -> std::convertible_to<std::span<const Parameter>>;
  /// A name for each of a position's numbers.
  { G::axes } -> std::convertible_to<std::span<const std::string_view>>;
  { G::judges() } -> std::same_as<std::vector<Judge>>;
  /// The input has been checked against `parameters`.
  G(input);
};

/// A game that lists its positions, each after those that it looks up, and the start last. A
/// position that is not listed has the value 0. Any other game is searched, which suits only short
/// games: the search recurses once for each move, and WebAssembly's stack is small.
template <class G>
concept Swept = Game<G> && requires(const G game, void (*visit)(typename G::Position)) {
  game.forPositions(visit);
};

/// Every range of `count` items, the shorter first. A range is its first item and one past its
/// last.
template <class Visit>
void forRanges(std::uint32_t count, Visit visit) {
  for (std::uint32_t length = 1; length <= count; ++length) {
    for (std::uint32_t first = 0; first <= count - length; ++first) visit({first, first + length});
  }
}

/// An index for each range, empty ones included. Ranges of one length lie side by side, in the
/// order of `forRanges`.
constexpr std::size_t rangeIndex(std::uint32_t count, PositionOf<2> range) {
  const std::size_t length = range[1] - range[0];
  return (length * ((2 * count) + 3 - length) / 2) + range[0];
}

/// Item k is the sum of the row's first k numbers, which must fit 32 bits.
inline std::vector<std::int32_t> runningSums(Input row) {
  std::vector<std::int32_t> sums(row.size() + 1);
  std::int32_t sum = 0;
  for (std::size_t at = 0; at < row.size(); ++at)
    sums[at + 1] = sum += static_cast<std::int32_t>(row[at]);
  return sums;
}

}  // namespace stones::related
