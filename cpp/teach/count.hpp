#pragma once

#include <cstdint>
#include <utility>

namespace stones {

/// A count that may pass the largest double: `digits` × 10^`exponent`. Exact below 2^53.
struct Count {
  double digits = 0;
  std::int32_t exponent = 0;

  Count& operator+=(Count other) {
    constexpr std::int32_t step = 100;
    constexpr double scale = 1e100;
    if (other.exponent > exponent) std::swap(*this, other);
    if (other.exponent == exponent) digits += other.digits;
    if (other.exponent == exponent - step) digits += other.digits / scale;
    if (digits >= scale) {
      digits /= scale;
      exponent += step;
    }
    return *this;
  }
};

}  // namespace stones
