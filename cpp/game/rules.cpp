#include "game/rules.hpp"

#include <cassert>
#include <cmath>
#include <utility>

namespace stones {
namespace {

Pile tableLimitFor(const MoveSet& moves) {
  if (moves.isSquares()) return limits::squaresPile;
  return moves.has(Family::primes) ? limits::primesPile : limits::otherPile;
}

}  // namespace

Rules::Rules(MoveSet moves, Ending ending)
    : moves_(std::move(moves)),
      ending_(ending),
      tableLimit_(tableLimitFor(moves_)),
      takes_(moves_.upTo(tableLimit_)) {
  assert(!takes_.empty() && takes_.front() > 0 && std::ranges::is_sorted(takes_));
}

std::optional<Error> checkPile(double pile, HugePile limit, std::string_view pastLimit) {
  if (std::isnan(pile)) return Error{codes::invalidPile, "pile-not-number"};
  if (pile < 0) return Error{codes::invalidPile, "pile-negative"};
  if (pile != std::floor(pile) || std::isinf(pile)) {
    return Error{codes::invalidPile, "pile-not-whole"};
  }
  const auto largest = static_cast<double>(limit);
  if (pile > largest) return Error{codes::tooLarge, pastLimit, largest};
  return std::nullopt;
}

}  // namespace stones
