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

// The build copies these to the web side (tools/build/limits.js), so each is a plain number.
namespace limits {

inline constexpr Pile squaresPile = 4'294'967'295;
inline constexpr Pile otherPile = 10'000'000;
/// With primes the losing piles are dense, so the sieve is nearly quadratic.
inline constexpr Pile primesPile = 100'000;
/// The largest whole number that JavaScript holds exactly.
inline constexpr HugePile periodicPile = 9'007'199'254'740'991;
/// Game lengths cost four bytes a pile and a look at every move of every losing pile.
inline constexpr Pile gameLengthPile = 1'000'000;
inline constexpr Pile nimValuePile = 100'000;
/// For matches, call trees and quizzes, which answer at once on the page's thread.
inline constexpr Pile lessonPile = 100'000;
/// The largest n of LeetCode 1510.
inline constexpr Pile judgePile = 100'000;
/// A learner's code is tried on every pile up to this one, and on a few beyond.
inline constexpr Pile everyPileTried = 500;
inline constexpr std::size_t pileCount = 8;
inline constexpr std::size_t listedTakeCount = 100;
inline constexpr Take listedTake = 10'000;

}  // namespace limits

static_assert(limits::periodicPile == (HugePile{1} << 53) - 1);
static_assert(limits::lessonPile <= limits::primesPile, "every game can be played to that pile");

}  // namespace stones
