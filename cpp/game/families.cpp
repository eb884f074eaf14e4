#include "game/families.hpp"

#include <cmath>

namespace stones {
namespace {

std::vector<Take> primesUpTo(Pile limit) {
  std::vector<Take> primes;
  std::vector<std::uint8_t> composite(limit + 1);
  for (Take candidate = 2; candidate <= limit; ++candidate) {
    if (composite[candidate] != 0) continue;
    primes.push_back(candidate);
    for (Take multiple = candidate; multiple <= limit; multiple += candidate) {
      composite[multiple] = 1;
    }
  }
  return primes;
}

/// Every new solver asks for 65,535 of them, and `push_back` would make that half of a small solve.
std::vector<Take> squaresUpTo(Pile limit) {
  std::vector<Take> squares(static_cast<std::size_t>(std::sqrt(limit)));
  for (Take root = 1; root <= squares.size(); ++root) squares[root - 1] = root * root;
  return squares;
}

/// Collects 1, then `next(2, 1)`, `next(3, that)` and so on.
template <class Next>
std::vector<Take> sequenceUpTo(Pile limit, Next next) {
  std::vector<Take> members;
  for (std::uint64_t k = 1, member = 1; member <= limit; member = next(++k, member)) {
    members.push_back(static_cast<Take>(member));
  }
  return members;
}

}  // namespace

std::vector<Take> membersUpTo(Family family, Pile limit) {
  switch (family) {
    case Family::squares:
      return squaresUpTo(limit);
    case Family::cubes:
      return sequenceUpTo(limit, [](auto k, auto) { return k * k * k; });
    case Family::triangular:
      return sequenceUpTo(limit, [](auto k, auto last) { return last + k; });
    case Family::primes:
      return primesUpTo(limit);
    case Family::fibonacci:
      return sequenceUpTo(limit, [before = std::uint64_t{1}](auto, auto last) mutable {
        const auto sum = before + last;
        before = last;
        return sum;
      });
    case Family::factorials:
      return sequenceUpTo(limit, [](auto k, auto last) { return last * k; });
    case Family::powersOfTwo:
      return sequenceUpTo(limit, [](auto, auto last) { return last * 2; });
  }
  return {};
}

}  // namespace stones
