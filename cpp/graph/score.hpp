// A total of gains, with a bound on its rounding error. Two totals that differ by no more than
// their bounds are equal, so 0.1 + 0.2 ties with 0.3. Whole numbers have no error, and so stay
// exact.
#pragma once

#include <cmath>
#include <limits>

namespace stones::graph {

class Score {
 public:
  Score() = default;
  explicit Score(double gain)
      : value_(gain), error_(isExact(gain) ? 0 : gainError * std::abs(gain)) {}

  [[nodiscard]] Score operator-() const { return {-value_, error_}; }
  [[nodiscard]] Score operator+(Score other) const {
    const double sum = value_ + other.value_;
    const double error = error_ + other.error_;
    return {sum, error == 0 && isExact(sum) ? 0 : error + (sumError * std::abs(sum))};
  }
  [[nodiscard]] Score operator-(Score other) const { return *this + -other; }

  [[nodiscard]] bool ties(Score other) const {
    return std::abs(value_ - other.value_) <= error_ + other.error_;
  }
  [[nodiscard]] bool overflows() const { return !std::isfinite(value_); }
  [[nodiscard]] double unrounded() const { return value_; }
  [[nodiscard]] double error() const { return error_; }

  /// The short decimal that it ties with, if there is one: 0.1 for 0.3 − 0.2.
  [[nodiscard]] double rounded() const {
    if (ties({})) return 0;
    // Any number ties with a decimal that has enough digits, so stop well before that.
    for (double scale = 1; error_ > 0 && scale * error_ < 1e-3 && scale <= 1e22;) {
      const double decimal = std::round(value_ * scale) / scale;
      if (ties({decimal, 0})) return decimal;
      scale *= 10;
    }
    return value_;
  }

 private:
  /// A rule may itself have computed a gain, so a fraction is trusted to 13 digits and not 16.
  static constexpr double gainError = 0x1p-45;
  static constexpr double sumError = std::numeric_limits<double>::epsilon();

  Score(double value, double error) : value_(value), error_(error) {}

  static bool isExact(double number) {
    return std::abs(number) < 0x1p53 && std::trunc(number) == number;
  }

  double value_ = 0;
  double error_ = 0;
};

}  // namespace stones::graph
