#pragma once

#include <cstddef>
#include <cstdint>

namespace stones {

/// A pile that a table can hold.
using Pile = std::uint32_t;
/// A pile that may lie past every table, where only a proven period answers.
using HugePile = std::uint64_t;
/// The stones that one move removes.
using Take = std::uint32_t;

namespace limits {

inline constexpr Pile squaresPile = 4'294'967'295;
inline constexpr Pile otherPile = 10'000'000;
/// With primes the losing piles are dense, so the sieve is nearly quadratic.
inline constexpr Pile primesPile = 100'000;
/// The largest whole number that JavaScript holds exactly.
inline constexpr HugePile periodicPile = (HugePile{1} << 53) - 1;
/// Game lengths cost four bytes a pile and a look at every move of every losing pile.
inline constexpr Pile gameLengthPile = 1'000'000;
inline constexpr Pile nimValuePile = 100'000;
inline constexpr std::size_t pileCount = 8;
inline constexpr std::size_t listedTakeCount = 100;
inline constexpr Take listedTake = 10'000;

}  // namespace limits
}  // namespace stones
