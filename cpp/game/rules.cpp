#include "game/rules.hpp"

#include <algorithm>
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
      takes_(moves_.upTo(tableLimit_)) {}

std::span<const Take> Rules::takesFrom(HugePile pile) const {
  return {takes_.begin(), std::ranges::upper_bound(takes_, pile)};
}

std::optional<Error> checkPile(double pile, HugePile limit, std::string_view scope) {
  if (std::isnan(pile)) return Error{codes::invalidPile, "The pile is not a number."};
  if (pile < 0) return Error{codes::invalidPile, "The pile cannot be negative."};
  if (pile != std::floor(pile) || std::isinf(pile)) {
    return Error{codes::invalidPile, "The pile is not a whole number."};
  }
  if (pile > static_cast<double>(limit)) {
    return Error{codes::tooLarge,
                 "The pile is above the limit of " + withCommas(limit).append(scope)};
  }
  return std::nullopt;
}

}  // namespace stones
