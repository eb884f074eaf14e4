#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/limits.hpp"

namespace stones {

/// An infinite set of takes.
enum class Family : std::uint8_t {
  squares,
  cubes,
  triangular,
  primes,
  fibonacci,
  factorials,
  powersOfTwo
};

/// In the order of `Family`.
inline constexpr std::array<std::string_view, 7> familyNames = {
    "squares", "cubes", "triangular", "primes", "fibonacci", "factorials", "powers-of-2"};

/// The members of `family` in 1..limit, ascending.
std::vector<Take> membersUpTo(Family family, Pile limit);

}  // namespace stones
